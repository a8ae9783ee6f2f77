import { LOGIC, modeOf } from '../../engine/logic.ts';
import { optionsFor } from '../../engine/mode.ts';
import { OPTION_NAMES, type GameName, type Setup } from '../../engine/setup.ts';
import { boardQuery, makePlayAddress, type PlayRoute } from '../../formats/links/route.ts';
import type { Run } from '../../formats/stored/save.ts';
import type { Settings } from '../../formats/stored/settings.ts';
import { settings } from '../../storage/settings.ts';

/** Where the sequence number is on show, it is short enough to read and pass on. */
const SHORT_SEEDS = 65_536;

const randomWords = (count: number) => [...crypto.getRandomValues(new Uint32Array(count))];

export function newSetup(
  { game, mode, challenge, rival, board }: PlayRoute,
  seed = challenge?.seed,
): Setup {
  const remembered = settings.value.modes[`${game}/${mode}`];
  const options = challenge?.options ?? optionsFor(modeOf({ game, mode }), remembered);
  const isShown = modeOf({ game, mode }).figures.includes('sequence');
  seed ??= randomWords(1)[0] % (isShown ? SHORT_SEEDS : LOGIC[game].sequences);
  return { game, mode, options, seed, ...(rival && { rival }), ...(board && { board }) };
}

export function newRun({ challenge }: PlayRoute): Run {
  const id = randomWords(2)
    .map((word) => word.toString(36))
    .join('');
  return {
    id,
    challenge: challenge && { beat: challenge.beat },
    presses: 0,
    faults: 0,
    splits: [],
  };
}

/** Whether a saved game is the one that the address asks for. */
export function isAskedFor({ game, challenge, board }: PlayRoute, saved: Setup): boolean {
  const { seed, options } = saved;
  if (board && saved.board && boardQuery(game, board) !== boardQuery(game, saved.board))
    return false;
  if (!challenge) return true;
  const isSameSeed =
    challenge.seed === null || (challenge.seed - seed) % LOGIC[game].sequences === 0;
  return isSameSeed && OPTION_NAMES.every((name) => challenge.options[name] === options[name]);
}

/** The address at which a saved game is found. */
export function routeOf(
  { game, mode, seed, options, rival, board }: Setup,
  { challenge }: Pick<Run, 'challenge'>,
): PlayRoute {
  return {
    page: 'play',
    game,
    mode,
    rival,
    board,
    challenge: challenge && { seed, options, beat: challenge.beat },
  };
}

/** Where a mode is played with the options chosen for it. A chosen sequence makes it a challenge. */
export function addressToStart(game: GameName, mode: string): string {
  const chosen = settings.value.modes[`${game}/${mode}`] as Settings['modes'][string] | undefined;
  const options = optionsFor(modeOf({ game, mode }), chosen);
  const challenge = chosen?.seed === undefined ? null : { seed: chosen.seed, options, beat: null };
  return makePlayAddress({ game, mode, challenge });
}
