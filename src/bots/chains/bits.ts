import { NUISANCE } from '../../engine/chains/resolve.ts';
import { COLOURS } from '../../engine/chains/sequence.ts';
import { blocksOf, EMPTY, type Field } from '../../engine/field.ts';

/**
 * A 6 by 12 field in nine words. A cell is a three-bit code, with bit p in words 3p to 3p + 2.
 * Word w of a plane has column w in its low half and column w + 3 in its high half, a bit a row,
 * so most sideways neighbours are the same bit of the next word and need no shift.
 */
export type Bits = Int32Array;

export const WORDS = 9;
export const WIDTH = 6;
/** Visible rows, and so also the y of the hidden one. */
export const HEIGHT = 12;
export const SPAWN_COLUMN = 2;

/** A cell's code is its index here. Only nuisance has both of the upper two bits. */
export const KINDS = EMPTY + COLOURS + NUISANCE;
export const NUISANCE_CODE = 6;

export const makeBits = (): Bits => new Int32Array(WORDS);

export const wordOf = (x: number): number => (x < 3 ? x : x - 3);
export const shiftOf = (x: number): number => (x < 3 ? 0 : 16);

/** Fills an empty cell. What lands above the hidden row vanishes. */
export function put(bits: Bits, x: number, y: number, code: number): void {
  if (y > HEIGHT) return;
  const word = wordOf(x);
  const shift = shiftOf(x) + y;
  bits[word] |= (code & 1) << shift;
  bits[word + 3] |= ((code >> 1) & 1) << shift;
  bits[word + 6] |= (code >> 2) << shift;
}

export const codeAt = (bits: Bits, word: number, shift: number): number =>
  ((bits[word] >> shift) & 1) |
  (((bits[word + 3] >> shift) & 1) << 1) |
  (((bits[word + 6] >> shift) & 1) << 2);

const filledIn = (bits: Bits, word: number): number => bits[word] | bits[word + 3] | bits[word + 6];

export const heightOf = (bits: Bits, x: number): number =>
  32 - Math.clz32((filledIn(bits, wordOf(x)) >> shiftOf(x)) & 0xffff);

/** Blobs with a gap below them fall on the way in. */
export function bitsOf(field: Field): Bits {
  const bits = makeBits();
  for (const { x, kind } of blocksOf(field)) put(bits, x, heightOf(bits, x), KINDS.indexOf(kind));
  return bits;
}

/** For so few words, a loop beats `set`. */
export function copy(from: Bits, start: number, to: Bits, at: number): void {
  for (let i = 0; i < WORDS; i++) to[at + i] = from[start + i];
}

/** Each two bits become their own sum, then each four; the product adds up the bytes. */
export function countOnes(a: number, b: number, c: number): number {
  const sum = sumFours(a) + sumFours(b) + sumFours(c);
  return Math.imul((sum & 0x0f0f0f0f) + ((sum >> 4) & 0x0f0f0f0f), 0x01010101) >> 24;
}

function sumFours(word: number): number {
  const twos = word - ((word >> 1) & 0x55555555);
  return (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
}

export const countBlobs = (bits: Bits): number =>
  countOnes(filledIn(bits, 0), filledIn(bits, 1), filledIn(bits, 2));

export const countNuisance = (bits: Bits): number =>
  countOnes(bits[3] & bits[6], bits[4] & bits[7], bits[5] & bits[8]);

export const freeCells = (bits: Bits): number => WIDTH * (HEIGHT + 1) - countBlobs(bits);

/** The least nuisance that is sure to fill the spawn cell. */
export const fatalNuisance = (bits: Bits): number =>
  WIDTH * (HEIGHT - heightOf(bits, SPAWN_COLUMN));
