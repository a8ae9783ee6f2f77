import * as v from 'valibot';
import { CountSchema, known, storedFormat } from './schema.ts';

/** As much of a stored room as home needs, in order to offer it. */
export const ROOM_SUMMARY_ENTRIES = {
  /** `refused` is a guest's who found no seat. */
  phase: known(['room', 'match', 'closed', 'refused']),
  /** When it was last written. */
  date: CountSchema,
};

const RoomSummarySchema = v.object(ROOM_SUMMARY_ENTRIES);

export type RoomSummary = v.InferOutput<typeof RoomSummarySchema>;

export const { parse: parseRoomSummary } = storedFormat(RoomSummarySchema, []);
