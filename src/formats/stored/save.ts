import * as v from 'valibot';
import type { Variant } from '../../catalogue/variant.ts';
import type { Game } from '../../engine/game.ts';
import type { Log } from '../../engine/history/log.ts';
import { MOST_CUTS, type Cut } from '../../engine/history/undo.ts';
import { damaged, FormatError } from '../problem.ts';
import type { Progress } from './discarded.ts';
import { parseLogs } from './logs.ts';
import { ChallengeSchema, SAVE_MIGRATIONS, type SaveSummary } from './save-summary.ts';
import { bySeat, CountSchema, exactly, MAX_TICKS, storedFormat, versionOf } from './schema.ts';
import { GameSchema } from './snapshot.ts';
import { hasSeats, VariantSchema } from './variant.ts';

/** Every chunk of a log but the last has this length. */
export const CHUNK_BYTES = 512;
const MAX_SPLITS = 10;

/** Stands in for the order of a save or a record until storage gives it one. It sorts as the latest. */
export const PENDING_ORDER = Number.MAX_SAFE_INTEGER;

/** What is kept about a game outside its rules. */
export interface Run {
  id: string;
  challenge: SaveSummary['challenge'];
  presses: number;
  faults: number;
  /** In ticks. */
  splits: number[];
  /** Between people: the matches that each seat had won before this one, in an unbroken row of rematches. */
  series?: number[];
  /** The moves that undo has cut off the log, which the lab shows as branches. */
  cuts?: Cut[];
}

export interface Save {
  variant: Variant;
  run: Run;
  game: Game;
  /** By seat. */
  logs: Log[];
}

export const progressOf = ({ variant, run, game }: Save): Progress => ({
  ticks: game.players[variant.seat].tick,
  presses: run.presses,
});

/** A save without its logs, which are stored beside it in chunks. */
export interface SaveHead extends Omit<Save, 'logs'> {
  order: number;
  logLengths: number[];
}

/** The part of a run that goes into its record as it is. */
export const RUN_ENTRIES = {
  id: v.string(),
  presses: CountSchema,
  faults: CountSchema,
  splits: v.pipe(v.array(CountSchema), v.maxLength(MAX_SPLITS)),
  series: v.optional(bySeat(CountSchema)),
};

const CutsSchema = v.pipe(
  v.array(exactly<Cut>({ from: CountSchema, bytes: v.instance(Uint8Array) })),
  v.maxLength(MOST_CUTS),
);

const HEAD = storedFormat(
  exactly<SaveHead>({
    order: CountSchema,
    variant: VariantSchema,
    game: GameSchema,
    run: exactly<Run>({ ...RUN_ENTRIES, challenge: ChallengeSchema, cuts: v.optional(CutsSchema) }),
    logLengths: v.array(CountSchema),
  }),
  SAVE_MIGRATIONS,
);

/** It shares nothing with `save`, so play can go on while it is written. */
export const makeSaveHead = ({ variant, run, game, logs }: Save, order: number) =>
  structuredClone(
    HEAD.make({ order, variant, run, game, logLengths: logs.map(({ end }) => end.length) }),
  );

/** The first seat's chunks go by their numbers alone. */
export function chunkName(seat: number, index: number): string {
  const number = String(index).padStart(6, '0');
  return seat === 0 ? number : `${seat}:${number}`;
}

/** Gives a stored chunk by its name. */
type ChunkReader = (name: string) => unknown;

function joinChunks(readChunk: ChunkReader, seat: number, length: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  for (let start = 0; start < length; start += CHUNK_BYTES) {
    const chunk = readChunk(chunkName(seat, chunks.length));
    if (chunk === undefined) throw new FormatError({ code: 'cutShort' });
    const isWhole =
      chunk instanceof Uint8Array && chunk.length === Math.min(CHUNK_BYTES, length - start);
    if (!isWhole) throw damaged(`log.${chunks.length}`);
    chunks.push(chunk);
  }
  const bytes = new Uint8Array(length);
  chunks.forEach((chunk, index) => bytes.set(chunk, index * CHUNK_BYTES));
  return bytes;
}

export function parseSave(head: unknown, readChunk: ChunkReader): Save {
  const { variant, run, game, logLengths } = HEAD.parse(head);
  if (!hasSeats(variant, game.players)) throw damaged('variant');
  const stored = logLengths.map((length, seat) => joinChunks(readChunk, seat, length));
  for (const { bytes } of run.cuts ?? []) parseLogs([bytes], [MAX_TICKS]);
  const ticks = game.players.map(({ tick }) => tick);
  return { variant, run, game, logs: parseLogs(stored, ticks, versionOf(head)) };
}
