import type { Spin } from '../engine/events.ts';
import { isBlank, makeField, withBlocks, type Block, type Field } from '../engine/field.ts';
import { GARBAGE, garbageRow } from '../engine/lines/garbage.ts';
import { fullRows, withoutFullRows } from '../engine/lines/lock.ts';
import type { Kind } from '../engine/lines/piece.ts';
import { FIELD_HEIGHT, WIDTH, type LinesPlayer } from '../engine/lines/player.ts';
import { pointsFor } from '../engine/lines/scoring.ts';
import { sumOf } from '../engine/table.ts';
import { attacksOf, difficultClearsAfter, type Cleared } from './attack.ts';
import type { GarbageQueue } from './garbage.ts';
import { levelAfter, multiplierAt } from './growth.ts';
import { SCORING_RULES } from './nearest-rules.ts';
import type { Options } from './options.ts';

type Totals = 'pieces' | 'attack' | 'score' | 'level' | 'counts' | 'streak' | 'difficultClears';

/** A seat's stack and totals, under the engine's names. It never changes in place. */
export interface Well extends Pick<LinesPlayer, Totals> {
  field: Field;
  hold: Kind | null;
  holdSpent: boolean;
  /** Pieces taken from the sequence so far. */
  dealt: number;
}

export const emptyWell = (options: Options): Well => ({
  field: makeField(WIDTH, FIELD_HEIGHT),
  hold: null,
  holdSpent: false,
  dealt: 0,
  pieces: 0,
  attack: 0,
  score: 0,
  level: options.startinglevel,
  counts: { lines: 0, quads: 0, spins: 0, combo: 0, allClears: 0 },
  streak: 0,
  difficultClears: 0,
});

interface Lock {
  blocks: Block[];
  spin: Spin;
  frame: number;
}

const raised = (field: Field, holes: number[]): Field =>
  [...holes.map((hole) => garbageRow(WIDTH, hole)).reverse(), ...field].slice(0, FIELD_HEIGHT);

/** The well after a lock. A clear attacks through `garbage`, and any other lock lets garbage rise. */
export function afterLock(
  well: Well,
  { blocks, spin, frame }: Lock,
  garbage: GarbageQueue,
  options: Options,
): Well {
  const stacked = withBlocks(well.field, blocks);
  const rows = fullRows(stacked);
  const field = withoutFullRows(stacked);
  const [lines, pieces] = [rows.length, well.pieces + 1];
  const clear: Cleared = {
    lines,
    spin,
    allClear: options.allclears && field.every(isBlank),
    hasGarbage: rows.some((y) => stacked[y].includes(GARBAGE)),
    combo: lines > 0 ? well.streak : 0,
    difficultClears: well.difficultClears,
  };
  const difficultClears = lines > 0 ? difficultClearsAfter(clear, options) : well.difficultClears;
  const backToBack = lines > 0 && difficultClears > 1;
  const counts = {
    lines: well.counts.lines + lines,
    quads: well.counts.quads + Number(lines === 4),
    spins: well.counts.spins + Number(spin !== 'none'),
    combo: Math.max(well.counts.combo, clear.combo),
    allClears: well.counts.allClears + Number(clear.allClear),
  };
  const level = levelAfter(options, counts.lines);
  const score = well.score + pointsFor({ ...clear, backToBack }, level, SCORING_RULES);
  const locked = { ...well, pieces, counts, level, score, difficultClears, holdSpent: false };
  if (lines === 0)
    return { ...locked, field: raised(field, garbage.rise(frame, FIELD_HEIGHT)), streak: 0 };

  const attacks = options.hasgarbage
    ? attacksOf(clear, multiplierAt(options, frame), (each) => garbage.round(each), options)
    : [];
  for (const each of attacks) garbage.attack(each, pieces);
  return {
    ...locked,
    field,
    streak: well.streak + 1,
    attack: well.attack + sumOf(attacks),
  };
}
