import * as v from 'valibot';
import type { Game } from '../../engine/game.ts';
import type { Log } from '../../engine/history/log.ts';
import { FormatError } from '../problem.ts';
import { CountSchema, damaged, storedFormat, type Schema } from './schema.ts';
import { GameSchema } from './snapshot.ts';
import { parseLog } from './replay.ts';

/** Every chunk of a log but the last has this length. */
export const CHUNK_BYTES = 512;
const MAX_SPLITS = 10;

/** What is kept about a game outside its rules. */
export interface Run {
  id: string;
  challenge: { beat: number | null } | null;
  presses: number;
  faults: number;
  /** In ticks. */
  splits: number[];
}

export interface Save {
  run: Run;
  game: Game;
  log: Log;
}

/** A save without its log, which is stored beside it in chunks. */
export interface SaveHead {
  order: number;
  run: Run;
  game: Game;
  logLength: number;
}

/** The part of a run that goes into its record as it is. */
export const RUN_ENTRIES = {
  id: v.string(),
  presses: CountSchema,
  faults: CountSchema,
  splits: v.pipe(v.array(CountSchema), v.maxLength(MAX_SPLITS)),
};

const SaveHeadSchema: Schema<SaveHead> = v.object({
  order: CountSchema,
  game: GameSchema,
  run: v.object({
    ...RUN_ENTRIES,
    challenge: v.nullable(v.object({ beat: v.nullable(CountSchema) })),
  } satisfies Record<keyof Run, unknown>),
  logLength: CountSchema,
});

export const { make: makeSaveHead, parse: parseSaveHead } = storedFormat(SaveHeadSchema, []);

export function parseSave({ run, game, logLength }: SaveHead, chunks: readonly unknown[]): Save {
  if (chunks.length * CHUNK_BYTES < logLength) throw new FormatError({ code: 'cutShort' });
  const bytes = new Uint8Array(logLength);
  chunks.forEach((chunk, index) => {
    const start = index * CHUNK_BYTES;
    const length = Math.min(CHUNK_BYTES, logLength - start);
    if (!(chunk instanceof Uint8Array) || chunk.length !== length) throw damaged(`log.${index}`);
    bytes.set(chunk, start);
  });
  return { run, game, log: parseLog(bytes, game.tick) };
}
