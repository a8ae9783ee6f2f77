// One player's part of a round, as a file records it: key presses, attacks received, and totals.
import * as v from 'valibot';
import { EMPTY, type Field } from '../engine/field.ts';
import { GARBAGE } from '../engine/lines/garbage.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';
import { checkLimit, damaged } from '../formats/problem.ts';
import { checked, CountSchema, whole } from '../formats/stored/schema.ts';
import { parseOptions, type Options } from './options.ts';

/** For one player in one round. They bound the work and the memory that a file can ask for. */
export const MOST_FRAMES = 3600 * TICKS_PER_SECOND;
const MOST_PIECES = 10_000;
const MOST_ATTACKS = 2000;

export interface KeyEvent {
  frame: number;
  /** How far into the frame it came, from 0 to 1. */
  subframe: number;
  key: string;
  isDown: boolean;
  isCharged: boolean;
}

/** An attack, at the frame in which it reached the player. */
export interface Arrival {
  frame: number;
  rows: number;
  /** How many of the player's own attacks its sender had received by then. */
  seen: number;
  /** The frame from which its delay counts. Infinity if the round ended first. */
  confirmed: number;
}

export interface Totals {
  pieces: number;
  lines: number;
  attack: number;
}

export interface Recording {
  options: Options;
  frames: number;
  events: (KeyEvent | Arrival)[];
  totals: Totals;
  score: number;
  /** Some files hold the final field. */
  field?: Field;
}

const Raw = v.record(v.string(), v.unknown());
const upTo = (what: 'ticks' | 'pieces', most: number) =>
  v.pipe(
    CountSchema,
    v.transform((count) => (checkLimit(what, count, most), count)),
  );
const FrameSchema = upTo('ticks', MOST_FRAMES);

const ResultsSchema = v.object({
  gameoverreason: v.nullish(v.string()),
  stats: v.object({
    piecesplaced: upTo('pieces', MOST_PIECES),
    lines: CountSchema,
    score: v.fallback(CountSchema, 0),
    garbage: v.object({ attack: CountSchema }),
  }),
});

/** A game with its events as yet unchecked, so that listing a file's rounds is quick. */
export const GameSchema = v.object({
  frames: FrameSchema,
  events: v.custom<unknown[]>(Array.isArray),
  options: v.optional(Raw),
  results: v.optional(ResultsSchema),
});

export type RawGame = v.InferOutput<typeof GameSchema>;

const EventSchema = v.object({ frame: FrameSchema, type: v.string(), data: v.unknown() });

const KeySchema = v.object({
  key: v.pipe(v.string(), v.maxLength(40)),
  subframe: v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0),
  hoisted: v.nullish(v.boolean(), false),
});

const InteractionSchema = v.object({
  type: v.string(),
  data: v.object({ type: v.literal('garbage') }),
});

const AttackSchema = v.object({
  data: v.object({ amt: whole(0, 10_000), iid: CountSchema, ackiid: v.nullish(CountSchema, 0) }),
});

/** From the top down. A cell is a piece's letter, some kind of garbage, or null. */
const FinalSchema = v.object({
  game: v.object({ board: v.array(v.array(v.nullable(v.string()))) }),
});

/** Anything that is no object has no fields. */
export const fieldsOf = (value: unknown) => Object(value) as Record<string, unknown>;

const dataOf = ({ events }: RawGame, type: string) =>
  fieldsOf(fieldsOf(events.find((each) => fieldsOf(each).type === type)).data);

/** The state at the end. Files of 2022 and 2023 have it a level deeper, and have no other results. */
function endOf(game: RawGame): Record<string, unknown> {
  const end = dataOf(game, 'end');
  return fieldsOf(end.export ?? end);
}

export const rawOptionsOf = (game: RawGame): Record<string, unknown> =>
  game.options ?? checked(Raw, dataOf(game, 'full').options, 'options');

export const resultsOf = (game: RawGame): v.InferOutput<typeof ResultsSchema> =>
  game.results ?? checked(ResultsSchema, endOf(game), 'results');

function eventsOf(game: RawGame): Recording['events'] {
  const events: Recording['events'] = [];
  const arrivals = new Map<number, Arrival>();
  let last = 0;
  for (const raw of game.events) {
    const { frame, type, data } = checked(EventSchema, raw, 'log');
    if (type === 'end' || frame > game.frames) break;
    if (type === 'keydown' || type === 'keyup') {
      const { key, subframe, hoisted } = checked(KeySchema, data, 'log');
      if (frame < last) throw damaged('log');
      last = frame;
      events.push({ frame, subframe, key, isDown: type === 'keydown', isCharged: hoisted });
    } else if (type === 'ige' && v.is(InteractionSchema, data)) {
      const { amt, iid, ackiid } = checked(AttackSchema, data, 'log').data;
      const known = arrivals.get(iid);
      if (known && data.type === 'interaction_confirm') known.confirmed = frame;
      if (known || data.type !== 'interaction') continue;
      const arrival = { frame, rows: amt, seen: ackiid, confirmed: Infinity };
      checkLimit('attacks', arrivals.set(iid, arrival).size, MOST_ATTACKS);
      events.push(arrival);
    }
  }
  return events;
}

const letterOf = (cell: string | null) =>
  cell === null ? EMPTY : /^[ijlostz]$/.test(cell) ? cell.toUpperCase() : GARBAGE;

/** Throws a FormatError if the game is damaged, too long, or has a rule that cannot be played. */
export function parseRecording(game: RawGame): Recording {
  const { piecesplaced, lines, garbage, score } = resultsOf(game).stats;
  const end = endOf(game);
  const board = v.is(FinalSchema, end) ? end.game.board : undefined;
  return {
    options: parseOptions(rawOptionsOf(game)),
    frames: game.frames,
    events: eventsOf(game),
    totals: { pieces: piecesplaced, lines, attack: garbage.attack },
    score,
    field: board?.map((row) => row.map(letterOf).join('')).reverse(),
  };
}
