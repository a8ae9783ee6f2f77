import * as v from 'valibot';
import type { LogSlice } from '../../engine/history/log-slice.ts';
import { makeBase64, parseBase64 } from '../base64.ts';
import { CountSchema, MAX_TICKS, SeatSchema, whole } from '../stored/schema.ts';

/** The most log that one message holds. In base64 it is well within a message's 16 kB. */
export const MAX_SLICE_BYTES = 9000;

/** A part of a seat's log as it is sent: the seat, the bytes before it, its own, and the seat's ticks. */
export const SliceSchema = v.strictTuple([
  SeatSchema,
  CountSchema,
  v.string(),
  whole(0, MAX_TICKS),
]);
export type SentSlice = v.InferOutput<typeof SliceSchema>;

export const makeSlice = (seat: number, { from, bytes, ticks }: LogSlice): SentSlice => [
  seat,
  from,
  makeBase64(bytes),
  ticks,
];

export const parseSlice = ([, from, bytes, ticks]: SentSlice): LogSlice => ({
  from,
  bytes: parseBase64(bytes),
  ticks,
});
