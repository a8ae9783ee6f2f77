// Values a field of Chains. Most of its value is that of the best chain which up to three more
// blobs would set off. The rest is for its shape, and for bonds: neighbouring blobs of one colour.
// The bit layout is described in bits.ts.

import {
  codeAt,
  copy,
  countBlobs,
  countNuisance,
  countOnes,
  HEIGHT,
  makeBits,
  NUISANCE_CODE,
  put,
  shiftOf,
  SPAWN_COLUMN,
  WIDTH,
  wordOf,
  type Bits,
} from './bits.ts';
import { measure, reachOf } from './moves.ts';
import { alike, along, bonds, resolveBits, scored, twoBonds } from './resolve.ts';
import { FIELD, LINK } from './weights.ts';

const MOST_NEEDED = 3;
/** Past this many blobs, a field must get ready to fire. */
const CROWDED = 44;

/** The longest chain within reach in the field last valued. A single link does not count. */
export const potential = { links: 0 };

const heights = new Int32Array(WIDTH);
const trial = makeBits();
/** The blobs in groups of two or more, and of three. */
const inTwo = new Int32Array(3);
const inThree = new Int32Array(3);

function markGroups(): void {
  const two0 = twoBonds(bonds[0], bonds[5] << 16, bonds[3]);
  const two1 = twoBonds(bonds[1], bonds[3], bonds[4]);
  const two2 = twoBonds(bonds[2], bonds[4], bonds[5]);
  inTwo[0] = along(-1, bonds[0]) | bonds[3] | (bonds[5] << 16);
  inTwo[1] = along(-1, bonds[1]) | bonds[4] | bonds[3];
  inTwo[2] = along(-1, bonds[2]) | bonds[5] | bonds[4];
  inThree[0] = two0 | along(two0, bonds[0]) | (two1 & bonds[3]) | ((two2 & bonds[5]) << 16);
  inThree[1] = two1 | along(two1, bonds[1]) | (two2 & bonds[4]) | (two0 & bonds[3]);
  inThree[2] = two2 | along(two2, bonds[2]) | ((two0 >> 16) & bonds[5]) | (two1 & bonds[4]);
}

function valueBonds(bond: number, three: number): number {
  const count = countOnes(bonds[0], bonds[1], bonds[2]) + countOnes(bonds[3], bonds[4], bonds[5]);
  const threes = countOnes(
    twoBonds(bonds[0], bonds[5] << 16, bonds[3]),
    twoBonds(bonds[1], bonds[3], bonds[4]),
    twoBonds(bonds[2], bonds[4], bonds[5]),
  );
  return bond * count + three * threes;
}

/** For blobs that one fall would join: those of a colour that meet at a corner, or are two rows apart. */
// prettier-ignore
function valueNearBonds(bits: Bits, diagonal: number, stacked: number): number {
  const a0 = bits[0], a1 = bits[1], a2 = bits[2];
  const b0 = bits[3], b1 = bits[4], b2 = bits[5];
  const c0 = bits[6], c1 = bits[7], c2 = bits[8];
  const coloured0 = a0 | (b0 ^ c0), coloured1 = a1 | (b1 ^ c1), coloured2 = a2 | (b2 ^ c2);
  const rising = countOnes(
    coloured0 & alike(a0, b0, c0, a1 >> 1, b1 >> 1, c1 >> 1),
    coloured1 & alike(a1, b1, c1, a2 >> 1, b2 >> 1, c2 >> 1),
    coloured2 & alike(a2, b2, c2, a0 >> 17, b0 >> 17, c0 >> 17),
  );
  const falling = countOnes(
    coloured1 & alike(a1, b1, c1, a0 >> 1, b0 >> 1, c0 >> 1),
    coloured2 & alike(a2, b2, c2, a1 >> 1, b1 >> 1, c1 >> 1),
    coloured0 & alike(a0, b0, c0, a2 << 15, b2 << 15, c2 << 15) & ~0xffff,
  );
  const apart = countOnes(
    coloured0 & ~bonds[0] & alike(a0, b0, c0, a0 >> 2, b0 >> 2, c0 >> 2),
    coloured1 & ~bonds[1] & alike(a1, b1, c1, a1 >> 2, b1 >> 2, c1 >> 2),
    coloured2 & ~bonds[2] & alike(a2, b2, c2, a2 >> 2, b2 >> 2, c2 >> 2),
  );
  return diagonal * (rising + falling) + stacked * apart;
}

/** The size of the group at a cell, in the four bits that belong to the cell's code. */
function groupAt(bits: Bits, x: number, y: number): number {
  if (x < 0 || x >= WIDTH || y < 0 || y >= heights[x]) return 0;
  const word = wordOf(x);
  const shift = shiftOf(x) + y;
  const code = codeAt(bits, word, shift);
  const size = 1 + ((inTwo[word] >> shift) & 1) + ((inThree[word] >> shift) & 1);
  return code === NUISANCE_CODE ? 0 : size << (4 * code);
}

/** The room to build on around a trigger: the columns on either side that are no higher. */
function valueRoomBeside(column: number): number {
  const floor = heights[column];
  let value = 0;
  for (let side = -1; side <= 1; side += 2) {
    for (let x = column + side; x >= 0 && x < WIDTH && heights[x] <= floor; x += side) {
      value += heights[x] < floor ? FIELD.lowerBeside : FIELD.levelBeside;
    }
  }
  return value;
}

/** For what a chain would leave, which must be the field last resolved. */
const valueLeftovers = (bits: Bits) =>
  valueBonds(FIELD.spareBond, FIELD.spareThree) +
  valueNearBonds(bits, FIELD.spareDiagonal, FIELD.spareStacked);

/** Tries every way of finishing a group by stacking one colour on one column. */
function valueBestChain(bits: Bits, blobs: number): number {
  const reach = reachOf(heights);
  const crowding = Math.max(blobs - CROWDED, 0);
  let best = valueLeftovers(bits) + FIELD.needed[MOST_NEEDED - 1];
  potential.links = 0;
  for (let x = 0; x < WIDTH; x++) {
    if (((reach >> x) & 1) === 0) continue;
    const floor = heights[x];
    let touched = groupAt(bits, x, floor - 1);
    let tried = 0;
    for (let needed = 1; needed <= MOST_NEEDED && floor + needed <= HEIGHT; needed++) {
      const y = floor + needed - 1;
      touched += groupAt(bits, x - 1, y) + groupAt(bits, x + 1, y);
      // `touched` has a four-bit count for each colour. Add the stacked blobs to all five at once,
      // and keep one bit for each colour that reaches four and has not been tried here.
      let popping = (touched + needed * 0x111110) & 0xccccc0;
      popping = (popping | (popping >> 1)) & 0x444440 & ~tried;
      tried |= popping;
      for (; popping !== 0; popping &= popping - 1) {
        const code = (31 - Math.clz32(popping & -popping)) >> 2;
        copy(bits, 0, trial, 0);
        for (let row = floor; row <= y; row++) put(trial, x, row, code);
        const links = resolveBits(trial);
        // A single link, or a chain two links short of another, is not worth a closer look.
        if (links < potential.links - 1 || links === 1) continue;
        if (links > potential.links) potential.links = links;
        const surplus = blobs + needed - countBlobs(trial) - 4 * links;
        const chain =
          LINK * links +
          FIELD.needed[needed - 1] +
          FIELD.surplus * surplus +
          FIELD.lateBlob * scored.lateBlobs;
        const site =
          (FIELD.triggerRow + FIELD.crowdedTriggerRow * crowding) * floor +
          FIELD.triggerColumn[x] +
          valueRoomBeside(x);
        // A short chain gets only part of its site's value, or the bot would build a tower.
        const siting = ((site * Math.min(links, FIELD.grownLinks)) / FIELD.grownLinks) | 0;
        best = Math.max(
          best,
          chain + siting + FIELD.crowdedLink * crowding * links + valueLeftovers(trial),
        );
      }
    }
  }
  return best;
}

function valueShape(blobs: number): number {
  let value = FIELD.choke * Math.max(heights[SPAWN_COLUMN] - 8, 0) ** 2;
  let offBowl = 0;
  for (let x = 0; x < WIDTH; x++) {
    const height = heights[x];
    const left = heights[x === 0 ? 1 : x - 1];
    const right = heights[x === WIDTH - 1 ? x - 1 : x + 1];
    const well = Math.max(Math.min(left, right) - height, 0);
    if (x === 0 || x === WIDTH - 1) value += FIELD.wellAtWall * well;
    else value += FIELD.well * well + FIELD.bump * Math.max(height - Math.max(left, right), 0);
    if (x > 0) value += FIELD.step * Math.abs(height - left);
    offBowl += Math.abs(WIDTH * height - blobs - FIELD.bowl[x]);
  }
  return value + (((FIELD.offBowl * offBowl) / WIDTH) | 0);
}

/** The field must be the one last resolved, as its bonds are used. */
export function evaluate(bits: Bits): number {
  const blobs = countBlobs(bits);
  measure(bits, heights);
  markGroups();
  const standing =
    valueBonds(FIELD.bond, FIELD.three) +
    valueNearBonds(bits, FIELD.diagonal, FIELD.stacked) +
    FIELD.nuisance * countNuisance(bits);
  return standing + valueShape(blobs) + valueBestChain(bits, blobs);
}

/** The longest chain that a few more blobs would set off in a field that is at rest. */
export function linksWithinReach(bits: Bits): number {
  resolveBits(bits);
  evaluate(bits);
  return potential.links;
}
