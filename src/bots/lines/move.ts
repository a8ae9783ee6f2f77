import type { Spin } from '../../engine/events.ts';
import type { Block } from '../../engine/field.ts';
import { KINDS, SPINS } from '../../engine/lines/piece.ts';
import { SHAPES, type Shape } from './shapes.ts';

// Indexes into `SPINS`.
export const NO_SPIN = 0;
export const MINI = 1;
export const FULL = 2;

/** A placement packed into one number: 2 bits of spin, 3 of kind, 2 of facing, 5 of y, 4 of x. */
export type Move = number;

export const makeMove = (kind: number, facing: number, x: number, y: number, spin: number): Move =>
  (spin << 14) | (kind << 11) | (facing << 9) | (y << 4) | x;

export const xOf = (move: Move): number => move & 15;
export const yOf = (move: Move): number => (move >> 4) & 31;
export const spinOf = (move: Move): number => move >> 14;
export const spinNameOf = (move: Move): Spin => SPINS[spinOf(move)];
export const kindOf = (move: Move): number => (move >> 11) & 7;
/** The kind and the facing together. */
export const shapeIndexOf = (move: Move): number => (move >> 9) & 31;
export const shapeOf = (move: Move): Shape => SHAPES[kindOf(move)][(move >> 9) & 3];

export function blocksOfMove(move: Move): Block[] {
  const { xs, ys } = shapeOf(move);
  return xs.map((x, i) => ({ x: xOf(move) + x, y: yOf(move) + ys[i], kind: KINDS[kindOf(move)] }));
}
