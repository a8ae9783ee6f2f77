import { modeOf } from '../../catalogue/catalogue.ts';
import { rememberedOptions, type Options } from '../../catalogue/options.ts';
import { seedsOf } from '../../catalogue/seeds.ts';
import { makeSetup, makeVariant, newSeed } from '../../catalogue/variant.ts';
import { startGame } from '../../engine/game.ts';
import { Log } from '../../engine/history/log.ts';
import type { Challenge, PlayRoute } from '../../formats/links/route.ts';
import type { Save } from '../../formats/stored/save.ts';
import { settings } from '../../storage/settings.ts';

/** Where the sequence number is on show, it is short enough to read and pass on. */
const SHORT_SEEDS = 65_536;

const randomWords = (count: number) => [...crypto.getRandomValues(new Uint32Array(count))];

export const countdownMs = (): number => (settings.value.shortCountdown ? 500 : 1500);

/** What a save keeps of a challenge. The rest is in its setup. */
export const targetOf = ({ beat, ghost }: Challenge) => ({ beat, ...(ghost && { ghost }) });

/** The remembered options of a new game: the challenge's, or else as the player last chose. */
export const rememberedFor = (route: PlayRoute): Options =>
  route.challenge?.options ??
  rememberedOptions(modeOf(route), settings.value.modes[`${route.game}/${route.mode}`]);

/** A game as the address asks for it. What that leaves open is as the player last chose, or random. */
export function newGame(route: PlayRoute, seed = route.challenge?.seed): Save {
  const { challenge, board } = route;
  const variant = makeVariant({ ...route, options: { ...rememberedFor(route), ...route.options } });
  const isShown = modeOf(route).figures.includes('sequence');
  seed ??= isShown ? newSeed() % SHORT_SEEDS : seedsOf(route).within(newSeed());
  const id = randomWords(2)
    .map((word) => word.toString(36))
    .join('');
  const totals = { presses: 0, faults: 0, splits: [] };
  const run = { id, challenge: challenge && targetOf(challenge), ...totals };
  const setup = makeSetup(variant, { seed, board });
  return { variant, run, game: startGame(setup), logs: setup.seats.map(() => new Log()) };
}
