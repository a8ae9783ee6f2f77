// Rush: a ready-made chain lies on the field, and setting it off brings a longer one. Replays depend
// on every value here, so none may change once it is released.
import { EMPTY, isBlank, makeField } from '../field.ts';
import { draw, drawFrom, makeRandom, shuffled } from '../random.ts';
import { SPECS } from '../specs.ts';
import type { ChainsContext, ChainsPlayer } from './player.ts';
import { STANDARD_CHAINS } from './presets.ts';
import type { ChainsRules } from './rules.ts';
import { RUSH_CHAINS } from './rush-chains.ts';
import { COLOURS } from './sequence.ts';

export const RUSH_LINKS = { min: 3, max: 13, initial: 4 };
/** Won for each link after the second, and for an all clear. */
const TICKS_A_LINK = 30;
const ALL_CLEAR_TICKS = 300;
const ALL_CLEAR_LINKS = 2;

/**
 * The ready-made chains are for the usual field, colours and groups. Each is coloured to suit the
 * next pair, so there must always be one in the queue.
 */
export const suitsRush = (rules: ChainsRules): boolean =>
  rules.previews > 0 &&
  (['width', 'height', 'colours', 'popSize', 'randomiser'] as const).every(
    (name) => rules[name] === STANDARD_CHAINS[name],
  );

/** The length of the next chain, after `made` links of the `set` ones. */
export function nextLinks(set: number, made: number, isAllClear: boolean): number {
  const links = Math.max(made + 1, set - 2) + (isAllClear ? ALL_CLEAR_LINKS : 0);
  return Math.min(Math.max(links, RUSH_LINKS.min), RUSH_LINKS.max);
}

export const ticksWonBy = (made: number, isAllClear: boolean): number =>
  Math.max(0, made - 2) * TICKS_A_LINK + (isAllClear ? ALL_CLEAR_TICKS : 0);

/**
 * The rows of a chain that the next pair can set off in full. Every chain in the list is set off by
 * a pair of R and R, and by one of R and G, so those become the pair's colours.
 */
function chainFor({ queue, pieces }: ChainsPlayer, links: number, { seed, rules }: ChainsContext) {
  const random = makeRandom(seed % SPECS.chains.sequences, pieces);

  const rows = drawFrom(random, RUSH_CHAINS[links]).split(' ');
  const isMirrored = draw(random, 2) === 1;
  const others = shuffled(random, [...COLOURS.slice(0, rules.colours)]);
  const colours = [...new Set([...shuffled(random, [...queue[0]]), ...others])];
  return rows.map((row) => {
    const cells = [...row].map((kind) => (kind === EMPTY ? kind : colours[COLOURS.indexOf(kind)]));
    return (isMirrored ? cells.reverse() : cells).join('');
  });
}

export function beginRush(player: ChainsPlayer, context: ChainsContext): void {
  const links = RUSH_LINKS.initial;
  player.rush = { links, extraTicks: 0 };
  player.field = makeField(
    context.rules.width,
    player.field.length,
    chainFor(player, links, context),
  );
}

/**
 * To be called once a move has settled. It ends the game if time is up, and otherwise replaces the
 * field if anything popped. Returns whether the field was replaced.
 */
export function continueRush(player: ChainsPlayer, ticks: number, context: ChainsContext): boolean {
  const { rush, links: made, field } = player;
  if (!rush) return false;
  if (player.tick >= ticks + rush.extraTicks) player.outcome = 'finished';
  if (player.outcome || made === 0) return false;
  const isAllClear = field.every(isBlank);
  const extraTicks = ticksWonBy(made, isAllClear);
  const links = nextLinks(rush.links, made, isAllClear);
  player.rush = { links, extraTicks: rush.extraTicks + extraTicks };
  // It appears at the top, and falls into place.
  const rows = chainFor(player, links, context);
  player.field = [...makeField(context.rules.width, field.length - rows.length), ...rows.reverse()];
  context.emit({ type: 'preset', links, extraTicks });
  return true;
}
