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
import { along, bonds, resolveBits, twoBonds } from './resolve.ts';
import { FIELD, LINK } from './weights.ts';

const MOST_NEEDED = 3;
/** Four times each column's best height above the average. */
const BOWL = [6, 1, -5, -5, -1, 4];

/** The longest chain within reach in the field last valued. */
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

/** The size of the group at a cell, in the four bits that belong to the cell's code. */
function groupAt(bits: Bits, x: number, y: number): number {
  if (x < 0 || x >= WIDTH || y < 0 || y >= heights[x]) return 0;
  const word = wordOf(x);
  const shift = shiftOf(x) + y;
  const code = codeAt(bits, word, shift);
  const size = 1 + ((inTwo[word] >> shift) & 1) + ((inThree[word] >> shift) & 1);
  return code === NUISANCE_CODE ? 0 : size << (4 * code);
}

function elbowRoom(column: number): number {
  let room = 0;
  for (let x = column - 1; x >= 0 && heights[x] <= heights[column]; x--) room++;
  for (let x = column + 1; x < WIDTH && heights[x] <= heights[column]; x++) room++;
  return room;
}

/** Tries every way of finishing a group by stacking one colour on one column. */
function valueBestChain(bits: Bits, blobs: number): number {
  const reach = reachOf(heights);
  let best = valueBonds(FIELD.spareBond, FIELD.spareThree) + FIELD.needed * MOST_NEEDED;
  potential.links = 0;
  for (let x = 0; x < WIDTH; x++) {
    if (((reach >> x) & 1) === 0) continue;
    const floor = heights[x];
    const site = FIELD.triggerRow * floor + FIELD.elbowRoom * elbowRoom(x);
    let touched = groupAt(bits, x, floor - 1);
    let tried = 0;
    for (let needed = 1; needed <= MOST_NEEDED && floor + needed <= HEIGHT; needed++) {
      const y = floor + needed - 1;
      touched += groupAt(bits, x - 1, y) + groupAt(bits, x + 1, y);
      // Add the stack to every colour's count at once, and keep those that reach four.
      let popping = (touched + needed * 0x111110) & 0xccccc0;
      popping = (popping | (popping >> 1)) & 0x444440 & ~tried;
      tried |= popping;
      for (; popping !== 0; popping &= popping - 1) {
        const code = (31 - Math.clz32(popping & -popping)) >> 2;
        copy(bits, 0, trial, 0);
        for (let row = floor; row <= y; row++) put(trial, x, row, code);
        const links = resolveBits(trial);
        // A chain two links short of another is not worth a closer look.
        if (links < potential.links - 1) continue;
        if (links > potential.links) potential.links = links;
        const surplus = blobs + needed - countBlobs(trial) - 4 * links;
        const chain = LINK * links + FIELD.needed * needed + FIELD.surplus * surplus;
        // Were a short chain paid in full for its site, the best field would be a tower.
        const siting = (site * Math.min(links, FIELD.grownLinks)) / FIELD.grownLinks;
        best = Math.max(best, chain + siting + valueBonds(FIELD.spareBond, FIELD.spareThree));
      }
    }
  }
  return best;
}

function valueShape(blobs: number): number {
  let value = FIELD.choke * Math.max(heights[SPAWN_COLUMN] - 8, 0) ** 2;
  for (let x = 0; x < WIDTH; x++) {
    const height = heights[x];
    const left = heights[x === 0 ? 1 : x - 1];
    const right = heights[x === WIDTH - 1 ? x - 1 : x + 1];
    value += FIELD.well * Math.max(Math.min(left, right) - height, 0);
    if (x > 0 && x < WIDTH - 1) value += FIELD.bump * Math.max(height - Math.max(left, right), 0);
    value += FIELD.offBowl * Math.abs(height - blobs / WIDTH - BOWL[x] / 4);
  }
  return value;
}

/** The field must be the one last resolved, as its bonds are used. */
export function evaluate(bits: Bits): number {
  const blobs = countBlobs(bits);
  measure(bits, heights);
  markGroups();
  const standing = valueBonds(FIELD.bond, FIELD.three) + FIELD.nuisance * countNuisance(bits);
  return standing + valueShape(blobs) + valueBestChain(bits, blobs);
}
