import { modeOf } from '../../catalogue/catalogue.ts';
import { OPTION_NAMES } from '../../catalogue/mode.ts';
import { makeSetup, makeVariant, startingBoardOf, type Labelled } from '../../catalogue/variant.ts';
import { startGame } from '../../engine/game.ts';
import { Log } from '../../engine/history/log.ts';
import { SPECS } from '../../engine/specs.ts';
import { boardQuery, type PlayRoute } from '../../formats/links/route.ts';
import type { Save } from '../../formats/stored/save.ts';
import { settings } from '../../storage/settings.ts';

/** Where the sequence number is on show, it is short enough to read and pass on. */
const SHORT_SEEDS = 65_536;

const randomWords = (count: number) => [...crypto.getRandomValues(new Uint32Array(count))];

/** A game as the address asks for it. What that leaves open is as the player last chose, or random. */
export function newGame(route: PlayRoute, seed = route.challenge?.seed): Save {
  const { game, mode, challenge, board } = route;
  const options = challenge?.options ?? settings.value.modes[`${game}/${mode}`];
  const variant = makeVariant({ ...route, options });
  const isShown = modeOf(route).figures.includes('sequence');
  seed ??= randomWords(1)[0] % (isShown ? SHORT_SEEDS : SPECS[game].sequences);
  const id = randomWords(2)
    .map((word) => word.toString(36))
    .join('');
  const totals = { presses: 0, faults: 0, splits: [] };
  const run = { id, challenge: challenge && { beat: challenge.beat }, ...totals };
  const setup = makeSetup(variant, { seed, board });
  return { variant, run, game: startGame(setup), logs: setup.seats.map(() => new Log()) };
}

/** Whether a saved game is the one that the address asks for. */
export function isAskedFor({ game, challenge, board }: PlayRoute, saved: Labelled): boolean {
  const savedBoard = startingBoardOf(saved);
  if (board && savedBoard && boardQuery(game, board) !== boardQuery(game, savedBoard)) return false;
  if (!challenge) return true;
  const isSameSeed =
    challenge.seed === null || (challenge.seed - saved.setup.seed) % SPECS[game].sequences === 0;
  const { options } = saved.variant;
  return isSameSeed && OPTION_NAMES.every((name) => challenge.options[name] === options[name]);
}
