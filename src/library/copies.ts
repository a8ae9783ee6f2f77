// The engine's values as a caller gets them. Each field is named, so that nothing else leaks out.

import type { Block } from '../engine/field.ts';
import { boardOf, outcomeOf, viewOf, type Game } from '../engine/game.ts';
import { gradeOf } from '../engine/grades.ts';
import { totalOf } from '../engine/match/garbage.ts';
import { matchContextOf } from '../engine/seat.ts';
import type { Board, Cell, State } from './types.ts';

export const cellsOf = (blocks: readonly Block[]): Cell[] =>
  blocks.map(({ x, y, kind }) => ({ x, y, kind }));

export const copyOfBoard = ({ rows, queue, hold, width, height }: Board): Board => ({
  rows: [...rows],
  queue: [...queue],
  hold,
  width,
  height,
});

export function stateOf(game: Game, seat: number): State {
  const player = game.players[seat];
  const { game: name, tick, score, level, pieces, attack, counts } = player;
  return {
    game: name,
    board: copyOfBoard(boardOf(game, seat)),
    piece: cellsOf(viewOf(game, seat).piece),
    ticks: tick,
    score,
    level,
    grade: player.grading ? gradeOf(player) : null,
    pieces,
    attack,
    lines: counts.lines ?? 0,
    chain: counts.chain ?? 0,
    combo: counts.combo ?? 0,
    incoming: totalOf(matchContextOf(game, seat)?.garbage.incoming ?? []),
    outcome: outcomeOf(game, seat),
  };
}
