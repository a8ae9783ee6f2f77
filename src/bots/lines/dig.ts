// How a move and a position look when all that counts is to clear the garbage in few pieces.
import { WIDTH } from '../../engine/lines/player.ts';
import { below, countBits, coveredIn, heightOf, usedRows } from './columns.ts';
import { GARBAGE_ROWS, played, type Position } from './position.ts';
import { DEATH, ROW_SENT, type Valuer } from './value.ts';
import { DIG } from './weights.ts';

/**
 * The rows above `floor` that must be cleared to open column `x`: those with a cell in that column,
 * and those that cover a gap in any row already counted.
 */
function rowsInTheWay(position: Position, x: number, floor: number): number {
  let rows = position[x] & ~below(floor);
  for (let known = 0; known !== rows;) {
    known = rows;
    for (let other = 0; other < WIDTH; other++) {
      const roofed = coveredIn(position[other]) & rows;
      if (roofed !== 0) rows |= position[other] & -(roofed & -roofed);
    }
  }
  return rows;
}

function gapsIn(position: Position, rows: number): number {
  let gaps = 0;
  for (let x = 0; x < WIDTH; x++) gaps += countBits(rows & ~position[x]);
  return gaps;
}

/** For the top few holes, the rows that must be cleared to get at each, and the cells that they lack. */
function valueCover(position: Position, floor: number): number {
  let value = 0;
  let counted = 0;
  for (let nth = 0; nth < DIG.rowInTheWay.length && nth < floor; nth++) {
    let x = 0;
    while ((position[x] >> (floor - 1 - nth)) & 1) x++;
    const rows = rowsInTheWay(position, x, floor) & ~counted;
    counted |= rows;
    if (rows === 0) continue;
    value += DIG.rowInTheWay[nth] * countBits(rows) + DIG.gapInTheWay[nth] * gapsIn(position, rows);
  }
  return value;
}

function valueSurface(position: Position, floor: number): number {
  let value = DIG.height * (heightOf(usedRows(position)) - floor);
  let roofedRows = 0;
  for (let x = 0; x < WIDTH; x++) {
    const height = heightOf(position[x]);
    const left = heightOf(position[x === 0 ? 1 : x - 1]);
    const right = heightOf(position[x === WIDTH - 1 ? x - 1 : x + 1]);
    const roofed = coveredIn(position[x]) & ~below(floor);
    roofedRows |= roofed;
    if (roofed !== 0) value += DIG.hole * countBits(roofed);
    if (x > 0) value += DIG.step[Math.min(Math.abs(height - left), DIG.step.length - 1)];
    const depth = Math.min(Math.min(left, right) - height, DIG.shaft.length);
    if (depth > 0) value += (height < floor ? DIG.shaftOverHole : DIG.shaft)[depth - 1];
  }
  return value + DIG.rowWithHole * countBits(roofedRows);
}

export const digging: Valuer = {
  move: () => (played.isFatal ? DEATH : DIG.line * played.lines),
  position(position) {
    // The garbage lies at the bottom, with the player's own cells on top.
    const floor = heightOf(position[GARBAGE_ROWS]);
    if (floor === 0) return DIG.done;
    return -ROW_SENT * floor + valueCover(position, floor) + valueSurface(position, floor);
  },
};
