// The messages of the Tetris Bot Protocol, with our extension for matches and for Chains.
import * as v from 'valibot';
import { SPINS } from '../engine/lines/piece.ts';
import { GAME_NAMES } from '../engine/setup.ts';
import { excerpt } from './problem.ts';
import { whole } from './stored/schema.ts';

export const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;
const LONGEST_QUEUE = 100;
const MAX_NUMBER = 1_000_000;

const count = v.optional(whole(0, MAX_NUMBER), 0);

const MoveSchema = v.object({
  location: v.object({
    type: v.string(),
    orientation: v.picklist(ORIENTATIONS),
    x: whole(-MAX_NUMBER, MAX_NUMBER),
    y: whole(-MAX_NUMBER, MAX_NUMBER),
  }),
  spin: v.picklist(SPINS),
});
export type Move = v.InferOutput<typeof MoveSchema>;

const BoardSchema = v.array(v.array(v.nullable(v.string())));
export type Cells = v.InferOutput<typeof BoardSchema>;

const QueueSchema = v.pipe(v.array(v.string()), v.maxLength(LONGEST_QUEUE));

const GARBAGE_ENTRIES = {
  incoming: count,
  points: count,
  all_clear: v.optional(v.boolean(), false),
  gauge: count,
};

const MatchSchema = v.object({
  ...GARBAGE_ENTRIES,
  ticks_until_incoming: count,
  ticks_per_piece: whole(1, MAX_NUMBER),
  target: count,
  rival: v.object({
    ...GARBAGE_ENTRIES,
    game: v.picklist(GAME_NAMES),
    board: BoardSchema,
    queue: QueueSchema,
    hold: v.nullish(v.string(), null),
    combo: count,
    back_to_back: v.optional(v.boolean(), false),
    links: count,
    ticks_until_free: count,
  }),
});
export type MatchMessage = v.InferOutput<typeof MatchSchema>;

const message = <Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) => v.object({ type: v.literal(type), ...entries });

const FromBotSchema = v.variant('type', [
  message('info', { name: v.string(), version: v.optional(v.string(), '') }),
  message('ready', {}),
  message('error', { reason: v.string() }),
  message('suggestion', { moves: v.array(MoveSchema) }),
]);
export type FromBot = v.InferOutput<typeof FromBotSchema>;

const ToBotSchema = v.variant('type', [
  message('rules', { game: v.optional(v.string(), 'lines'), colours: v.optional(v.number()) }),
  message('start', {
    hold: v.nullish(v.string(), null),
    queue: QueueSchema,
    combo: count,
    back_to_back: v.optional(v.boolean(), false),
    board: BoardSchema,
    // A randomizer that we do not know is no error, whatever it keeps.
    randomizer: v.nullish(v.object({ bag_state: v.fallback(v.optional(QueueSchema), undefined) })),
  }),
  message('suggest', { match: v.nullish(MatchSchema, null) }),
  message('play', { move: MoveSchema }),
  message('new_piece', { piece: v.string() }),
  message('stop', {}),
  message('quit', {}),
]);
export type ToBot = v.InferOutput<typeof ToBotSchema>;

/** The protocol is for programmers, so its errors are in English only. */
export class ProtocolError extends Error {}

/** Null for a blank line, and for a type of message that is unknown, which is to be ignored. */
function parse<Schema extends typeof FromBotSchema | typeof ToBotSchema>(
  schema: Schema,
  line: string,
) {
  if (!line.trim()) return null;
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ type: v.string() })),
    line.trim(),
  );
  if (!json.success)
    throw new ProtocolError(`A line is not a JSON object with a type: ${excerpt(line)}`);
  const { type } = json.output;
  if (!schema.options.some(({ entries }) => entries.type.literal === type)) return null;
  const { success, output, issues } = v.safeParse(schema, json.output, { abortEarly: true });
  if (success) return output;
  throw new ProtocolError(`"${type}" has a bad ${v.getDotPath(issues[0])}. ${issues[0].message}.`);
}

export const parseFromBot = (line: string): FromBot | null => parse(FromBotSchema, line);
export const parseToBot = (line: string): ToBot | null => parse(ToBotSchema, line);
