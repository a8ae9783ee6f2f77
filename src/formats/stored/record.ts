import * as v from 'valibot';
import { isRace, isTimed, modeOf } from '../../catalogue/catalogue.ts';
import { distinctOptions, optionParams, rememberedOptions } from '../../catalogue/options.ts';
import { seedsOf } from '../../catalogue/seeds.ts';
import {
  hasRivals,
  rivalParams,
  startingBoardOf,
  type Labelled,
  type Variant,
} from '../../catalogue/variant.ts';
import { outcomeOf } from '../../engine/game.ts';
import {
  COUNT_NAMES,
  OUTCOMES,
  type Counts,
  type Outcome,
  type Player,
} from '../../engine/well.ts';
import { LEVELLING_ENTRIES } from './figures.ts';
import { RUN_ENTRIES, type Save } from './save.ts';
import { bySeat, CountSchema, DateSchema, storedFormat, type Schema } from './schema.ts';
import { SetupSchema } from './setup.ts';
import { hasSeats, VariantSchema } from './variant.ts';
import { upgradeRecord } from './version-1.ts';
import { upgradeFriends } from './version-2.ts';

/** What is stored of a finished game, besides its replay. */
export interface StoredRecord extends Labelled, Pick<Player, 'tally' | 'grading'> {
  /** From `endingOf`. Its replay has the same. */
  id: string;
  /** Higher for a later game, whatever the clock said. */
  order: number;
  date: number;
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
  /** In a match, the rounds won by each seat. Records of version 1 lack them. */
  wins?: number[];
  /** Between people: the matches that each seat had won before this one. */
  series?: number[];
  wasGivenUp?: true;
}

export interface GameRecord extends StoredRecord {
  hasReplay: boolean;
}

const RecordSchema: Schema<StoredRecord> = v.pipe(
  v.object({
    variant: VariantSchema,
    setup: SetupSchema,
    ...RUN_ENTRIES,
    ...LEVELLING_ENTRIES,
    ...v.entriesFromList(['order', 'score', 'pieces', 'level', 'ticks'], CountSchema),
    date: DateSchema,
    challenge: v.boolean(),
    outcome: v.picklist(OUTCOMES),
    counts: v.object(v.entriesFromList(COUNT_NAMES, v.optional(CountSchema))),
    wins: v.optional(bySeat(CountSchema)),
    wasGivenUp: v.optional(v.literal(true)),
  }),
  v.check(({ variant, setup }) => hasSeats(variant, setup.seats)),
);

export const { make: makeRecord, parse: parseRecord } = storedFormat(RecordSchema, [
  upgradeRecord,
  upgradeFriends,
]);

/** A game that two devices have played on can end twice, so an ending is known by its date too. */
export const endingOf = (run: string, date: number): string => `${runOf(run)}~${date}`;

export const runOf = (ending: string): string => ending.split('~')[0];

/** A game that was given up counts as lost. */
export function recordOf({ variant, run, game }: Save, order: number, date: number): StoredRecord {
  const player = game.players[variant.seat];
  const { id, presses, faults, splits, series } = run;
  return structuredClone({
    id: endingOf(id, date),
    presses,
    faults,
    splits,
    ...(series && { series }),
    order,
    date,
    variant,
    setup: game.setup,
    challenge: run.challenge !== null,
    outcome: outcomeOf(game, variant.seat) ?? 'lost',
    score: player.score,
    pieces: player.pieces,
    level: player.level,
    ticks: player.tick,
    counts: player.counts,
    ...(player.tally && { tally: player.tally }),
    ...(player.grading && { grading: player.grading }),
    ...(game.match && { wins: game.match.wins }),
    ...(!outcomeOf(game, variant.seat) && { wasGivenUp: true as const }),
  });
}

/** The running score between two people, with this match counted. */
export const seriesAfter = ({ series, variant, outcome }: StoredRecord): number[] =>
  (series ?? [0, 0]).map(
    (wins, seat) => wins + Number((seat === variant.seat) === (outcome === 'finished')),
  );

/** Names the records table that a game belongs in. Only games of one table are compared. */
export function tableOf(record: Labelled & { challenge: boolean }): string {
  const { variant, setup, challenge } = record;
  const { game, mode, rival } = variant;
  if (startingBoardOf(record)) return `${game}/${mode}/custom`;

  const entry = modeOf(variant);
  const { level, colours, endless } = rememberedOptions(entry, variant.options);
  const distinct = optionParams(entry, distinctOptions(entry, variant.options));
  if (rival)
    return [game, mode, rival.game, rival.level, ...rivalParams(rival), ...distinct].join('/');
  const chosen = challenge ? [level, seedsOf(variant).within(setup.seed)] : [];
  return [game, mode, colours, endless, ...distinct, ...chosen].join('/');
}

export const resultOf = (record: StoredRecord): number =>
  isTimed(modeOf(record.variant)) ? record.ticks : record.score;

export const isUnfinishedRace = (game: { variant: Variant; outcome: Outcome | null }): boolean =>
  isRace(game.variant) && game.outcome !== 'finished';

/** Whether the game takes a place in its table. */
export function ranks(record: StoredRecord): boolean {
  const { variant } = record;
  if (startingBoardOf(record) || hasRivals(variant) || !modeOf(variant).ranking) return false;
  return !isUnfinishedRace(record);
}

/** Points come from drops too, and time passes by itself, so neither shows that a game was played. */
export const hasCleared = ({ counts }: StoredRecord): boolean =>
  Boolean(counts.lines ?? counts.popped);

/** The result that counts towards a medal, if it does. */
export const earnedIn = (record: StoredRecord): number | undefined =>
  ranks(record) && hasCleared(record) ? resultOf(record) : undefined;

/** Lower for a better result. */
export const costOf = (record: StoredRecord): number =>
  isRace(record.variant) ? resultOf(record) : -resultOf(record);
