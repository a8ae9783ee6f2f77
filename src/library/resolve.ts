import { atRest } from '../bots/follow.ts';
import { LAB_MODE, modeOf } from '../catalogue/catalogue.ts';
import { makeSetup } from '../catalogue/variant.ts';
import { blobsOf } from '../engine/chains/resolve.ts';
import { rowsOf } from '../engine/field.ts';
import { ONLY_SEAT, startGame } from '../engine/game.ts';
import { GAME_NAMES } from '../engine/setup.ts';
import { checkedBoard, checkedOptions, checkedWord } from './arguments.ts';
import { cellsOf, copyOfBoard } from './copies.ts';
import type { Board, GameName, Options, Resolution, Step } from './types.ts';

/** Lets all that can fall, pop or clear do so, as Run does in the lab. No piece is played. */
export function resolveBoard(game: GameName, board: Partial<Board>, options?: Options): Resolution {
  const lab = { game: checkedWord('game', game, GAME_NAMES), mode: LAB_MODE };
  const start = checkedBoard(game, board);
  const chosen = { ...lab, options: checkedOptions(modeOf(lab), options) };
  const steps: Step[] = [];
  const { players } = atRest(startGame(makeSetup(chosen, { board: start })), (event) => {
    if (event.type === 'link') {
      steps.push({ cells: cellsOf(blobsOf(event.link)), points: event.link.points });
    } else if (event.type === 'clear') {
      steps.push({ cells: cellsOf(event.blocks), points: event.points });
    }
  });
  const { field, score } = players[ONLY_SEAT];
  return { board: copyOfBoard({ ...start, rows: rowsOf(field) }), steps, score };
}
