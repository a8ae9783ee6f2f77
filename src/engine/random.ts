export const MAX_SEED = 0xffffffff;

/** A generator is plain data, so that it is saved and restored with the game. */
export interface Random {
  state: number;
}

function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** Different streams of one seed are unrelated. */
export function makeRandom(seed: number, stream = 0): Random {
  return { state: scramble(scramble(seed) + stream) };
}

/** A whole number from 0 to `bound` - 1. */
export function draw(random: Random, bound: number): number {
  random.state = (random.state + 0x9e3779b9) >>> 0;
  return scramble(random.state) % bound;
}

export const drawFrom = <T>(random: Random, items: readonly T[]): T =>
  items[draw(random, items.length)];

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(draw(random, left.length), 1)[0]);
}
