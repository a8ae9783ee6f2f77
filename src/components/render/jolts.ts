// How the whole well moves: each kind of deed in its own way, and further for a greater one.
import type { Deed } from '../deeds.ts';

/** A swing that dies away. */
const SWINGS = [0, 1, -0.55, 0.3, -0.12, 0];

/** Shares of the well's own size, so that a small well moves less. */
const MOVES: Record<Deed['kind'], (amount: number) => string> = {
  clear: (amount) => `translateY(${-1.4 * amount}%)`,
  quad: (amount) => `translateY(${2.6 * amount}%)`,
  spin: (amount) => `rotate(${2.2 * amount}deg)`,
  link: (amount) => `scale(${1 + 0.035 * amount})`,
  allClear: (amount) => `scale(${1 + 0.04 * amount})`,
  win: (amount) => `translateY(${-2.4 * amount}%)`,
};

function swing(well: Element, move: (amount: number) => string, power: number): void {
  const keyframes = SWINGS.map((share) => ({ transform: move(share * power), easing: 'ease-out' }));
  well.animate(keyframes, 260 + 240 * power);
}

export function joltFor(well: Element, { kind, power }: Deed): void {
  if (power >= 0.15) swing(well, MOVES[kind], power);
}

/** For garbage that lands. Six rows are as heavy as it gets. */
export function shudder(well: Element, rows: number): void {
  const move = (amount: number) => `translate(${2 * amount}%, ${1.6 * Math.abs(amount)}%)`;
  swing(well, move, Math.min(1, 0.1 + 0.15 * rows));
}
