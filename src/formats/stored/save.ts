import * as v from 'valibot';
import type { Variant } from '../../catalogue/variant.ts';
import type { Game } from '../../engine/game.ts';
import type { Log } from '../../engine/history/log.ts';
import { MOST_CUTS, type Cut } from '../../engine/history/undo.ts';
import { damaged } from '../problem.ts';
import { parseLogs } from './logs.ts';
import { ChallengeSchema, SAVE_MIGRATIONS, type SaveSummary } from './save-summary.ts';
import {
  bySeat,
  CountSchema,
  DateSchema,
  exactly,
  MAX_TICKS,
  storedFormat,
  versionOf,
} from './schema.ts';
import { GameSchema } from './snapshot.ts';
import { hasSeats, VariantSchema } from './variant.ts';

const MAX_SPLITS = 10;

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

export interface StoredSave extends Save {
  /** Higher for a later save, whatever the clock said. */
  order: number;
  /** Saves of versions 1 and 2 lack it. */
  date?: number;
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

const SAVE = storedFormat(
  exactly<Omit<StoredSave, 'logs'> & { logs: Uint8Array[] }>({
    order: CountSchema,
    date: v.optional(DateSchema),
    variant: VariantSchema,
    game: GameSchema,
    run: exactly<Run>({ ...RUN_ENTRIES, challenge: ChallengeSchema, cuts: v.optional(CutsSchema) }),
    logs: v.array(v.instance(Uint8Array)),
  }),
  SAVE_MIGRATIONS,
);

export const makeSave = ({ order, date, variant, run, game, logs }: StoredSave) =>
  SAVE.make({ order, date, variant, run, game, logs: logs.map((log) => log.bytes()) });

export function parseSave(stored: unknown): StoredSave {
  const save = SAVE.parse(stored);
  const { variant, run, game, logs } = save;
  if (!hasSeats(variant, game.players)) throw damaged('variant');
  for (const { bytes } of run.cuts ?? []) parseLogs([bytes], [MAX_TICKS]);
  const ticks = game.players.map(({ tick }) => tick);
  return { ...save, logs: parseLogs(logs, ticks, versionOf(stored)) };
}
