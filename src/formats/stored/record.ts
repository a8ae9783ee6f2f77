import * as v from 'valibot';
import { LOGIC, modeOf } from '../../engine/logic.ts';
import { optionsFor } from '../../engine/mode.ts';
import { COUNT_NAMES, OUTCOMES, type Counts, type Outcome } from '../../engine/well.ts';
import type { Setup } from '../../engine/setup.ts';
import { RUN_ENTRIES, type Save } from './save.ts';
import { CountSchema, storedFormat, whole, type Schema } from './schema.ts';
import { SetupSchema } from './setup.ts';

/** What is stored of a finished game, besides its replay. */
export interface StoredRecord {
  id: string;
  /** Higher for a later game, whatever the clock said. */
  order: number;
  date: number;
  setup: Setup;
  challenge: boolean;
  outcome: Outcome;
  score: number;
  pieces: number;
  level: number;
  ticks: number;
  counts: Counts;
  presses: number;
  faults: number;
  splits: number[];
}

export interface GameRecord extends StoredRecord {
  hasReplay: boolean;
}

/** The last moment that a `Date` can hold. */
const MAX_DATE = 8.64e15;

const RecordSchema: Schema<StoredRecord> = v.object({
  ...RUN_ENTRIES,
  ...v.entriesFromList(['order', 'score', 'pieces', 'level', 'ticks'], CountSchema),
  date: whole(0, MAX_DATE),
  setup: SetupSchema,
  challenge: v.boolean(),
  outcome: v.picklist(OUTCOMES),
  counts: v.object(v.entriesFromList(COUNT_NAMES, v.optional(CountSchema))),
});

export const { make: makeRecord, parse: parseRecord } = storedFormat(RecordSchema, []);

/** A game that was given up counts as lost. */
export function recordOf({ run, game }: Save, order: number, date: number): StoredRecord {
  const [player] = game.players;
  return structuredClone({
    ...run,
    order,
    date,
    setup: game.setup,
    challenge: run.challenge !== null,
    outcome: game.outcome ?? 'lost',
    score: player.score,
    pieces: player.pieces,
    level: player.level,
    ticks: game.tick,
    counts: player.counts,
  });
}

/** Games with the same key can be compared. */
export function tableOf({ setup, challenge }: Pick<StoredRecord, 'setup' | 'challenge'>): string {
  const { game, mode, seed, board, rival } = setup;
  if (board) return `${game}/${mode}/custom`;
  if (rival) return [game, mode, rival.game, rival.level].join('/');
  const { level, colours, endless } = optionsFor(modeOf(setup), setup.options);
  const chosen = challenge ? [level, seed % LOGIC[game].sequences] : [];
  return [game, mode, colours, endless, ...chosen].join('/');
}

export const isRace = ({ setup }: { setup: Setup }) => modeOf(setup).ranking === 'time';

export const resultOf = (record: StoredRecord): number =>
  isRace(record) ? record.ticks : record.score;

export const isUnfinishedRace = (game: { setup: Setup; outcome: Outcome | null }): boolean =>
  isRace(game) && game.outcome !== 'finished';

export function ranks(record: StoredRecord): boolean {
  const { setup } = record;
  if (setup.board || !modeOf(setup).ranking) return false;
  return !isUnfinishedRace(record);
}

/** The records of one table, best first. Ties go to the earlier game. */
export function ranked<R extends StoredRecord>(records: readonly R[]): R[] {
  return records
    .filter(ranks)
    .sort((a, b) => (resultOf(a) - resultOf(b)) * (isRace(a) ? 1 : -1) || a.order - b.order);
}
