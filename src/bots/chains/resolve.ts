import type { ChainsScoring } from '../../engine/chains/rules.ts';
import { multiplierOf } from '../../engine/chains/scoring.ts';
import { lookUp } from '../../engine/table.ts';
import { codeAt, countOnes, type Bits } from './bits.ts';

/** Both columns of a word: their visible rows, all their rows, and the row above those. */
const VISIBLE = 0x0fff0fff;
const ROWS = 0x1fff1fff;
const CEILING = 0x20002000;
const FLOOR = 0x00010001;

/**
 * The blobs joined to their own colour in the field last resolved: three words for those joined
 * to the blob above, then three for those joined to the blob on the right.
 */
export const bonds = new Int32Array(6);
/**
 * Of the last chain resolved: its points, if it was scored, and the blobs that its links popped
 * beyond four, each counted by its link's number. Shared, so that nothing is allocated.
 */
export const scored = { points: 0, lateBlobs: 0 };

/** Where two sets of three planes hold the same code. */
export const alike = (a: number, b: number, c: number, d: number, e: number, f: number) =>
  ~((a ^ d) | (b ^ e) | (c ^ f));

/** Cells with at least two, or at least three, of the bonds up, down, left and right. */
export const twoBonds = (up: number, left: number, right: number): number =>
  (up & (up << 1)) | (left & right) | ((up | (up << 1)) & (left | right));
const threeBonds = (up: number, left: number, right: number) =>
  (up & (up << 1) & (left | right)) | (left & right & (up | (up << 1)));

/** Cells bonded to one of `cells` above or below. */
export const along = (cells: number, up: number): number =>
  ((cells >> 1) & up) | ((cells & up) << 1);

/** Closes the gaps left by `gone`, the lowest one of both columns at each turn. */
function collapse(bits: Bits, word: number, gone: number): void {
  let a = bits[word];
  let b = bits[word + 3];
  let c = bits[word + 6];
  while (gone !== 0) {
    // Subtracting one sets the bits below the lowest; the ceiling stops the borrow.
    const below = ((gone | CEILING) - FLOOR) & ~gone & ROWS;
    const above = ROWS ^ below;
    a = (a & below) | ((a >> 1) & above);
    b = (b & below) | ((b >> 1) & above);
    c = (c & below) | ((c >> 1) & above);
    gone = (gone >> 1) & above;
  }
  bits[word] = a;
  bits[word + 3] = b;
  bits[word + 6] = c;
}

function pointsOf(
  scoring: ChainsScoring,
  bits: Bits,
  link: number,
  pop0: number,
  pop1: number,
  pop2: number,
): number {
  const popped = countOnes(pop0, pop1, pop2);
  // Fewer than eight can only be one group.
  if (popped < 8)
    return (
      scoring.blob * popped * multiplierOf(scoring, link, 1, lookUp(scoring.groupBonus, popped))
    );
  let colours = 0;
  let bonus = 0;
  while (pop0 | pop1 | pop2) {
    let g0 = pop0 & -pop0;
    let g1 = g0 ? 0 : pop1 & -pop1;
    let g2 = g0 | g1 ? 0 : pop2 & -pop2;
    colours |= 1 << codeAt(bits, g0 ? 0 : g1 ? 1 : 2, 31 - Math.clz32(g0 | g1 | g2));
    // Flood from that one blob until the group takes no more.
    while ((g0 & pop0) | (g1 & pop1) | (g2 & pop2)) {
      pop0 &= ~g0;
      pop1 &= ~g1;
      pop2 &= ~g2;
      g0 |= along(g0, bonds[0]) | (g1 & bonds[3]) | ((g2 & bonds[5]) << 16);
      g1 |= along(g1, bonds[1]) | (g2 & bonds[4]) | (g0 & bonds[3]);
      g2 |= along(g2, bonds[2]) | ((g0 >> 16) & bonds[5]) | (g1 & bonds[4]);
    }
    bonus += lookUp(scoring.groupBonus, countOnes(g0, g1, g2));
  }
  return scoring.blob * popped * multiplierOf(scoring, link, countOnes(colours, 0, 0), bonus);
}

/** Plays out the chain in a field without gaps, in place, and returns its links. */
// prettier-ignore
export function resolveBits(bits: Bits, scoring?: ChainsScoring): number {
  scored.points = scored.lateBlobs = 0;
  for (let links = 0; ; links++) {
    const a0 = bits[0], a1 = bits[1], a2 = bits[2];
    const b0 = bits[3], b1 = bits[4], b2 = bits[5];
    const c0 = bits[6], c1 = bits[7], c2 = bits[8];
    const coloured0 = (a0 | (b0 ^ c0)) & VISIBLE;
    const coloured1 = (a1 | (b1 ^ c1)) & VISIBLE;
    const coloured2 = (a2 | (b2 ^ c2)) & VISIBLE;

    // Comparing the planes with their shifted selves finds the bonds of every colour at once.
    const up0 = (coloured0 >> 1) & VISIBLE & alike(a0, b0, c0, a0 >> 1, b0 >> 1, c0 >> 1);
    const up1 = (coloured1 >> 1) & VISIBLE & alike(a1, b1, c1, a1 >> 1, b1 >> 1, c1 >> 1);
    const up2 = (coloured2 >> 1) & VISIBLE & alike(a2, b2, c2, a2 >> 1, b2 >> 1, c2 >> 1);
    const right0 = coloured0 & alike(a0, b0, c0, a1, b1, c1);
    const right1 = coloured1 & alike(a1, b1, c1, a2, b2, c2);
    const right2 = coloured2 & alike(a2, b2, c2, a0 >> 16, b0 >> 16, c0 >> 16);
    const left0 = right2 << 16;
    bonds[0] = up0; bonds[1] = up1; bonds[2] = up2;
    bonds[3] = right0; bonds[4] = right1; bonds[5] = right2;

    // A group has four or more just when a blob has three bonds, or two joined blobs have two.
    const two0 = twoBonds(up0, left0, right0);
    const two1 = twoBonds(up1, right0, right1);
    const two2 = twoBonds(up2, right1, right2);
    const near0 = along(two0, up0) | (two1 & right0) | ((two2 << 16) & left0);
    const near1 = along(two1, up1) | (two2 & right1) | (two0 & right0);
    const near2 = along(two2, up2) | ((two0 >> 16) & right2) | (two1 & right1);
    const core0 = (two0 & near0) | threeBonds(up0, left0, right0);
    const core1 = (two1 & near1) | threeBonds(up1, right0, right1);
    const core2 = (two2 & near2) | threeBonds(up2, right1, right2);
    if ((core0 | core1 | core2) === 0) return links;

    // Only the group's ends are missing, and each is one bond away.
    const pop0 = core0 | along(core0, up0) | (core1 & right0) | ((core2 << 16) & left0);
    const pop1 = core1 | along(core1, up1) | (core2 & right1) | (core0 & right0);
    const pop2 = core2 | along(core2, up2) | ((core0 >> 16) & right2) | (core1 & right1);
    if (scoring) scored.points += pointsOf(scoring, bits, links + 1, pop0, pop1, pop2);
    if (links > 1) scored.lateBlobs += links * (countOnes(pop0, pop1, pop2) - 4);

    // Nuisance beside a popped blob goes with it.
    const gone0 = pop0 | (b0 & c0 & VISIBLE & ((pop0 << 1) | (pop0 >> 1) | pop1 | (pop2 << 16)));
    const gone1 = pop1 | (b1 & c1 & VISIBLE & ((pop1 << 1) | (pop1 >> 1) | pop2 | pop0));
    const gone2 = pop2 | (b2 & c2 & VISIBLE & ((pop2 << 1) | (pop2 >> 1) | (pop0 >> 16) | pop1));
    for (let word = 0; word < 3; word++) {
      const gone = word === 0 ? gone0 : word === 1 ? gone1 : gone2;
      if (gone !== 0) collapse(bits, word, gone);
    }
  }
}
