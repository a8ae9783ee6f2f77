import { blocksOf, stackHeight, type Field, type Point } from '../../engine/field.ts';
import type { Mark, Reason } from '../../engine/mark.ts';
import type { GameName } from '../../engine/setup.ts';
import type { Choice } from '../bot.ts';
import { isBigClear, meritOf, sizeOf, type Line } from '../hints/line.ts';
import { readyChain } from '../ready-chain.ts';
import {
  blocksOverHoles,
  bonds,
  chainInReach,
  holeCells,
  holes,
  readyRows,
  roomAtSpawn,
  roughness,
  wellCells,
} from './measures.ts';

/** A choice, with the field as its piece lands, and once everything has cleared. */
export interface Tried extends Choice {
  landed: Field;
  field: Field;
}

export interface Compared {
  before: Field;
  played: Tried;
  better: Tried;
  /** The bot's line. Finding it takes time, so it is asked for last. */
  line: () => Line | null;
}

type Finding = Omit<Mark, 'grade' | 'reason'>;
/** Finds a fault in the player's move that the bot's is free of. */
type Test = (compared: Compared) => Finding | false;
type Measure = (field: Field) => number;

/** With a stack this high, this many blobs or this little room, the advice is to make room. */
const HIGH_STACK = 12;
export const MANY_BLOBS = 42;
const LITTLE_ROOM = 5;
/** Nobody is faulted for firing a chain of this length. */
export const FINE_CHAIN = 5;

const pointsOf = (blocks: readonly Point[]): Point[] => blocks.map(({ x, y }) => ({ x, y }));

function counted(
  measure: Measure,
  { before, played, better }: Compared,
  cells: readonly Point[] = [],
): Finding {
  const figures = {
    before: measure(before),
    after: measure(played.field),
    best: measure(better.field),
  };
  return { ...figures, cells: pointsOf(cells) };
}

/** The finding counts what each of the two moves clears. */
const bySize = ({ played, better }: Compared, cells: readonly Point[] = []): Finding => ({
  before: 0,
  after: sizeOf(played.now),
  best: sizeOf(better.now),
  cells: pointsOf(cells),
});

/** Whether the player's move raised the measure, and by more than `margin` beyond the bot's. */
const adds = (measure: Measure, { before, played, better }: Compared, margin = 0) =>
  measure(played.field) > Math.max(measure(better.field) + margin, measure(before));

const clearsLess = ({ played, better }: Compared) => sizeOf(played.now) < sizeOf(better.now);
const botsCells = ({ better }: Compared) => better.placement.blocks;

function holesUnder({ played }: Compared): Point[] {
  const { blocks } = played.placement;
  return holeCells(played.landed).filter((hole) =>
    blocks.some(({ x, y }) => x === hole.x && y > hole.y),
  );
}

function newHoles({ before, played }: Compared): Point[] {
  const old = holeCells(before);
  return holeCells(played.landed).filter(
    ({ x, y }) => !old.some((hole) => hole.x === x && hole.y === y),
  );
}

/** With the big clear that the bot's line ends in, if it does. */
function withBigClear(compared: Compared, cells: readonly Point[] = []): Finding | false {
  const line = compared.line();
  if (!line || meritOf(line.result) === 0) return false;
  return { ...bySize(compared, cells), clear: { result: line.result, moves: line.moves.length } };
}

const rough: Test = (c) => adds(roughness, c, 3) && counted(roughness, c);

// In each table, the first test that finds something gives the reason.
const LINES: Partial<Record<Reason, Test>> = {
  blockedWell: (c) =>
    adds(holes, c) &&
    readyRows(c.played.field) + sizeOf(c.played.now) + 2 <= readyRows(c.before) &&
    counted(readyRows, c, wellCells(c.before)),
  missedClear: (c) =>
    isBigClear(c.better.now) && !isBigClear(c.played.now) && withBigClear(c, botsCells(c)),
  coveredHole: (c) => adds(holes, c) && counted(holes, c, newHoles(c)),
  leftHole: (c) =>
    holes(c.better.field) < Math.min(holes(c.played.field), holes(c.before)) &&
    counted(holes, c, holeCells(c.played.landed)),
  buriedHole: (c) =>
    adds(blocksOverHoles, c, 1) &&
    holesUnder(c).length > 0 &&
    counted(blocksOverHoles, c, holesUnder(c)),
  missedLines: (c) =>
    stackHeight(c.before) >= HIGH_STACK &&
    clearsLess(c) && { ...bySize(c, botsCells(c)), before: stackHeight(c.before) },
  smallClear: (c) =>
    sizeOf(c.played.now) > 0 &&
    !isBigClear(c.played.now) &&
    sizeOf(c.better.now) === 0 &&
    withBigClear(c),
  tooHigh: (c) =>
    stackHeight(c.played.field) > HIGH_STACK && adds(stackHeight, c) && counted(stackHeight, c),
  rough,
  missedSetup: (c) =>
    !isBigClear(c.played.later) && !isBigClear(c.played.now) && withBigClear(c, botsCells(c)),
};

const blobsIn: Measure = (field) => blocksOf(field).length;

/** The player has popped something where the bot would have built on. */
const popsEarly = (c: Compared) =>
  sizeOf(c.better.now) === 0 && { ...bySize(c), before: blobsIn(c.before) };

const CHAINS: Partial<Record<Reason, Test>> = {
  missedChain: (c) =>
    sizeOf(c.better.now) > Math.max(sizeOf(c.played.now), 1) && bySize(c, botsCells(c)),
  buriedTrigger: (c) =>
    sizeOf(c.played.now) <= 1 &&
    Math.max(chainInReach(c.played.field), 1) <
      Math.min(chainInReach(c.before), chainInReach(c.better.field)) &&
    counted(chainInReach, c, readyChain(c.before).trigger),
  firedEarly: (c) =>
    sizeOf(c.played.now) > 1 && sizeOf(c.better.later) > sizeOf(c.played.now) && popsEarly(c),
  smallPop: (c) => sizeOf(c.played.now) === 1 && popsEarly(c),
  thirdColumn: (c) =>
    roomAtSpawn(c.played.field) <
      Math.min(LITTLE_ROOM, roomAtSpawn(c.better.field), roomAtSpawn(c.before)) &&
    counted(roomAtSpawn, c),
  missedPop: (c) =>
    blobsIn(c.before) >= MANY_BLOBS &&
    clearsLess(c) && { ...bySize(c, botsCells(c)), before: blobsIn(c.before) },
  missedLink: (c) =>
    chainInReach(c.better.field) >
      Math.max(chainInReach(c.played.field), sizeOf(c.played.now), 1) &&
    counted(chainInReach, c, botsCells(c)),
  scattered: (c) =>
    sizeOf(c.played.now) === 0 &&
    bonds(c.played.field) + 1 < bonds(c.better.field) &&
    counted(bonds, c, botsCells(c)),
  rough,
};

const TESTS = { lines: Object.entries(LINES), chains: Object.entries(CHAINS) };

/** These fault a move only for passing up a bigger clear, which a player in a hurry may do. */
const MATTERS_OF_STYLE = [
  'missedClear',
  'smallClear',
  'missedSetup',
  'missedLink',
  'firedEarly',
  'smallPop',
];

/** Null if the difference between the two moves cannot be put into words and numbers. */
export function faultIn(
  game: GameName,
  compared: Compared,
  isHurried: boolean,
): Omit<Mark, 'grade'> | null {
  for (const [reason, test] of TESTS[game]) {
    const finding = !(isHurried && MATTERS_OF_STYLE.includes(reason)) && test(compared);
    if (finding) return { reason: reason as Reason, ...finding };
  }
  return null;
}
