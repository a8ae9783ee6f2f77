import type { Kind } from '../engine/lines/piece.ts';
import { makeRoll, rollBelow, type Roll } from './random.ts';

/** A bag's order before it is shuffled. */
const SEVEN: readonly Kind[] = ['Z', 'L', 'O', 'S', 'I', 'J', 'T'];

function shuffle(roll: Roll, kinds: readonly Kind[]): Kind[] {
  const bag = [...kinds];
  for (let last = bag.length - 1; last > 0; last--) {
    const other = rollBelow(roll, last + 1);
    [bag[last], bag[other]] = [bag[other], bag[last]];
  }
  return bag;
}

const anyKind = (roll: Roll) => SEVEN[rollBelow(roll, SEVEN.length)];

const BAGS = {
  '7-bag': (roll) => shuffle(roll, SEVEN),
  '14-bag': (roll) => shuffle(roll, [...SEVEN, ...SEVEN]),
  '7+1-bag': (roll) => shuffle(roll, [...SEVEN, anyKind(roll)]),
  '7+2-bag': (roll) => shuffle(roll, [...SEVEN, anyKind(roll), anyKind(roll)]),
  'total mayhem': (roll) => [anyKind(roll)],
} satisfies Record<string, (roll: Roll) => Kind[]>;

type BagName = keyof typeof BAGS;
export const BAG_NAMES = Object.keys(BAGS) as BagName[];

interface Dealing {
  seed: number;
  bagtype: BagName;
  /** Whether any S, Z and O that lead the first bag go to its end. */
  no_szo: boolean;
}

/** At least `count` pieces, in whole bags. */
export function sequenceOf({ seed, bagtype, no_szo }: Dealing, count: number): Kind[] {
  const roll = makeRoll(seed);
  const pieces = BAGS[bagtype](roll);
  const leading = no_szo ? pieces.findIndex((kind) => !'SZO'.includes(kind)) : 0;
  if (leading > 0) pieces.push(...pieces.splice(0, leading));
  while (pieces.length < count) pieces.push(...BAGS[bagtype](roll));
  return pieces;
}
