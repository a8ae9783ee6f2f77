import { resolve, settled } from '../../engine/chains/resolve.ts';
import { blocksOf, stackHeight, type Field } from '../../engine/field.ts';
import { fullRows, withoutRows } from '../../engine/lines/lock.ts';
import type { GameName } from '../../engine/setup.ts';
import type { Choice, Outlook } from '../bot.ts';
import {
  blocksEntry,
  blocksOverHoles,
  bonds,
  chainInReach,
  holes,
  readyRows,
  roomAtSpawn,
  roughness,
} from './measures.ts';

/** A choice, with the field that it leaves once everything has cleared. */
export interface Result extends Choice {
  field: Field;
}

/** Whether the player's move has a fault that the bot's is free of. */
type Test = (played: Result, better: Result, before: Field) => boolean;

/** The rows cleared, or the links of the chain. */
export const sizeOf = ({ lines, links }: Outlook): number => lines ?? links ?? 0;

const isSpinClear = (outlook: Outlook) => outlook.spin === 'full' && sizeOf(outlook) > 0;
/** Another piece's spin is only named under rules that reward it. */
const isBigClear = (outlook: Outlook) =>
  outlook.lines === 4 ||
  isSpinClear(outlook) ||
  (outlook.piece !== undefined && sizeOf(outlook) > 0);
const isT = ({ placement }: Result) => placement.blocks[0].kind === 'T';

const adds =
  (measure: (field: Field) => number, margin = 0): Test =>
  (played, better, before) =>
    measure(played.field) > Math.max(measure(better.field) + margin, measure(before));

const clearsLess: Test = (played, better) => sizeOf(played.now) < sizeOf(better.now);

// In each table, the first test that holds gives the reason.

const LINES = {
  toppedOut: (played, better) => blocksEntry(played.field) && !blocksEntry(better.field),
  blockedWell: (played, better, before) =>
    adds(holes)(played, better, before) &&
    readyRows(played.field) + sizeOf(played.now) + 2 <= readyRows(before),
  missedClear: (played, better) => isBigClear(better.now) && !isBigClear(played.now),
  coveredHole: adds(holes),
  leftHole: (played, better, before) =>
    holes(better.field) < Math.min(holes(played.field), holes(before)),
  buriedHole: adds(blocksOverHoles, 1),
  missedLines: clearsLess,
  smallClear: ({ now }, better) => sizeOf(now) > 0 && !isBigClear(now) && sizeOf(better.now) === 0,
  spentT: (played, better) =>
    isT(played) && !isSpinClear(played.now) && !isT(better) && isSpinClear(better.later),
  tooHigh: (played, better, before) =>
    stackHeight(played.field) > 12 && adds(stackHeight)(played, better, before),
  rough: adds(roughness, 3),
  missedSetup: (played, better) =>
    isBigClear(better.later) && !isBigClear(played.later) && !isBigClear(played.now),
} satisfies Record<string, Test>;

const CHAINS = {
  toppedOut: (played, better) => roomAtSpawn(played.field) <= 0 && roomAtSpawn(better.field) > 0,
  missedChain: (played, better) => sizeOf(better.now) > Math.max(sizeOf(played.now), 1),
  firedEarly: ({ now }, better) =>
    sizeOf(now) > 1 && sizeOf(better.now) === 0 && sizeOf(better.later) > sizeOf(now),
  smallPop: ({ now }, better) => sizeOf(now) === 1 && sizeOf(better.now) === 0,
  buriedTrigger: ({ now, later, field }, better, before) =>
    sizeOf(now) === 0 &&
    Math.max(chainInReach(field), 1) < chainInReach(before) &&
    (chainInReach(field) < chainInReach(better.field) || sizeOf(later) < sizeOf(better.later)),
  thirdColumn: (played, better, before) =>
    roomAtSpawn(played.field) < Math.min(5, roomAtSpawn(better.field), roomAtSpawn(before)),
  missedPop: clearsLess,
  missedLink: ({ now, field }, better) =>
    chainInReach(better.field) > Math.max(chainInReach(field), sizeOf(now), 1),
  scattered: ({ now, field }, better) => sizeOf(now) === 0 && bonds(field) < bonds(better.field),
  rough: adds(roughness, 3),
} satisfies Record<string, Test>;

export type Reason = keyof typeof LINES | keyof typeof CHAINS | 'poorFit';

/** These fault a move only for passing up a bigger clear, which a player in a hurry may do. */
const MATTERS_OF_STYLE: Reason[] = [
  'missedClear',
  'smallClear',
  'spentT',
  'missedSetup',
  'missedLink',
  'poorFit',
];

export const GAUGES = { height: stackHeight, holes, chain: chainInReach };
export type Gauge = keyof typeof GAUGES;

interface Critic {
  /** A field just after a lock, once the piece has come to rest, and once all has cleared. */
  landed(field: Field): Field;
  cleared(field: Field): Field;
  tests: Partial<Record<Reason, Test>>;
  gauges: Gauge[];
  /** Whether a person does well to make room, though the bot would dare to build on. */
  isCrowded(field: Field): boolean;
  /** The least loss worth a word, in the units of the game's bot. */
  realCost(before: Field): number;
}

export const CRITICS: Record<GameName, Critic> = {
  lines: {
    landed: (field) => field,
    cleared: (field) => withoutRows(field, fullRows(field)),
    tests: LINES,
    gauges: ['height', 'holes'],
    isCrowded: (field) => stackHeight(field) > 14,
    // Every slip looks dear on a high stack, though the harm was done on the way up.
    realCost: (before) => 1.5 * Math.max(1, stackHeight(before) / 10) ** 2,
  },
  chains: {
    landed: settled,
    cleared: (field) => resolve(field).field,
    tests: CHAINS,
    gauges: ['chain', 'height'],
    isCrowded: (field) => blocksOf(field).length >= 42,
    realCost: () => 1200,
  },
};

/** Undefined if the player was in a hurry and only the style was at fault. */
export function reasonFor(
  game: GameName,
  isHurried: boolean,
  ...compared: Parameters<Test>
): Reason | undefined {
  const { tests } = CRITICS[game];
  return ([...Object.keys(tests), 'poorFit'] as Reason[])
    .filter((reason) => !isHurried || !MATTERS_OF_STYLE.includes(reason))
    .find((reason) => tests[reason]?.(...compared) ?? true);
}
