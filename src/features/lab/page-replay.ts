// A page is shown in motion as a short replay.

import { findPath } from '../../bots/paths.ts';
import type { Action } from '../../engine/action.ts';
import type { Spin } from '../../engine/events.ts';
import { canAct, ONLY_SEAT, startGame } from '../../engine/game.ts';
import { Log } from '../../engine/history/log.ts';
import type { Replay } from '../../engine/history/replay.ts';
import type { Board } from '../../engine/setup.ts';
import { mergedRows, type Page, type Study } from '../../formats/study.ts';
import { isMove, pieceOf, setupOn } from './position.ts';

/** Slow enough to follow. */
const PAUSE_TICKS = 18;
const PRESS_TICKS = 8;
const SOFT_DROP_TICKS = 2;

/** A board resolving is a replay in which nobody does anything. */
export const resolving = (study: Study, board: Board): Replay => ({
  setup: setupOn(study, board, { kind: 'settled' }),
  logs: [new Log()],
  ticks: Infinity,
});

export const mergedBoard = ({ game }: Study, page: Page): Board => ({
  ...page.board,
  rows: mergedRows(game, page),
});

function logOf(path: Action[]): Log {
  const log = new Log();
  let tick = PAUSE_TICKS;
  for (const kind of path) {
    log.append({ tick, kind });
    tick += kind === 'down' ? SOFT_DROP_TICKS : PRESS_TICKS;
  }
  return log;
}

/** The page's piece, steered into place. Null if no player could do that, as in a drawn fumen. */
export function steering(study: Study, page: Page): Replay | null {
  if (!isMove(study, page)) return null;
  const board = { ...page.board, queue: [pieceOf(study, page), ...page.board.queue] };
  const setup = setupOn(
    study,
    board,
    { kind: 'move' },
    study.game === 'lines' ? { entryTicks: PAUSE_TICKS } : {},
  );
  const game = startGame(setup);
  if (!canAct(game, ONLY_SEAT)) return null;
  // A link does not say whether its piece spun, so it is given the benefit of the doubt.
  const spins: Spin[] = page.spin
    ? [page.spin]
    : study.game === 'lines'
      ? ['full', 'none', 'mini']
      : ['none'];
  for (const spin of spins) {
    const path = findPath(game, ONLY_SEAT, { hold: false, blocks: page.piece, spin });
    if (path) return { setup, logs: [logOf(path)], ticks: Infinity };
  }
  return null;
}
