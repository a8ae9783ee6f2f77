// A released save had its logs beside it, in chunks of 512 bytes, and a slot had only one save.
import * as v from 'valibot';
import { damaged, FormatError, orRefusal } from '../../formats/problem.ts';
import type { Entries } from '../../formats/stored/backup.ts';
import type { Change } from '../../formats/stored/change.ts';
import { digestOf } from '../../formats/stored/digest.ts';
import { withBytes } from '../../formats/stored/json.ts';
import { joinBytes } from '../../formats/stored/logs.ts';
import { makeSave, parseSave, type Save } from '../../formats/stored/save.ts';
import {
  checked,
  counts,
  CountSchema,
  storedFormat,
  versionOf,
} from '../../formats/stored/schema.ts';
import { SAVE_PREFIX, saveName, slotOf } from '../saves/saves.ts';
import { releasedTime } from '../store/clock.ts';

const CHUNK_BYTES = 512;
const LAST_VERSION = 2;

/** How far a game had come. */
export interface Progress {
  ticks: number;
  presses: number;
}

export const progressOf = ({ variant, run, game }: Save): Progress => ({
  ticks: game.players[variant.seat].tick,
  presses: run.presses,
});

const rankOf = ({ ticks, presses }: Progress) => ticks + presses;

/** The first seat's chunks went by their numbers alone. */
function chunkName(seat: number, index: number): string {
  const number = String(index).padStart(6, '0');
  return seat === 0 ? number : `${seat}:${number}`;
}

export const chunkKeysOf = (key: string, entries: Entries): string[] =>
  key.startsWith('save:')
    ? Object.keys(entries).filter((each) => each.startsWith(`${key.replace('save', 'chunk')}:`))
    : [];

function joinChunks(chunkNamed: (name: string) => unknown, seat: number, length: number) {
  const chunks: Uint8Array[] = [];
  for (let start = 0; start < length; start += CHUNK_BYTES) {
    const chunk = withBytes(chunkNamed(chunkName(seat, chunks.length)));
    if (chunk === undefined) throw new FormatError({ code: 'cutShort' });
    const isWhole =
      chunk instanceof Uint8Array && chunk.length === Math.min(CHUNK_BYTES, length - start);
    if (!isWhole) throw damaged(`log.${chunks.length}`);
    chunks.push(chunk);
  }
  return joinBytes(chunks);
}

/** Different states of a game get different names, so none is lost. `outgrown.ts` finds those that follow each other. */
function changeOf(head: unknown, chunkNamed: (name: string) => unknown, order?: number): Change {
  if (versionOf(head) > LAST_VERSION) throw new FormatError({ code: 'newerVersion' });
  const { logLength, logLengths = [logLength], ...rest } = head as Entries;
  const lengths = checked(v.array(CountSchema), logLengths, 'logLengths');
  const logs = lengths.map((length, seat) => joinChunks(chunkNamed, seat, length));
  const save = parseSave({ ...rest, logs });
  const value = makeSave({ ...save, order: order ?? save.order });
  const progress = progressOf(save);
  const name = saveName(slotOf(save), save.run.id, digestOf([progress, value.logs]));
  return { key: SAVE_PREFIX + name, time: releasedTime(rankOf(progress), digestOf(value)), value };
}

/** Version 1 left out the first `kept` chunks, and listed the others without their names. */
const UnloadSaveSchema = v.object({
  head: v.unknown(),
  chunks: v.array(v.unknown()),
  kept: v.optional(CountSchema),
});

/** What the slot's owner wrote as its page was closing, which is later than the slot's own save. */
function unloadSaveOf(slot: string, entries: Entries): Change | undefined {
  const stored = entries[`parting:${slot}:${String(entries[`owner:${slot}`])}`];
  if (!v.is(UnloadSaveSchema, stored)) return undefined;
  const { head, chunks, kept } = stored;
  const named = new Map(
    kept === undefined
      ? chunks.filter((entry): entry is [string, unknown] => Array.isArray(entry))
      : chunks.map((chunk, at) => [chunkName(0, kept + at), chunk]),
  );
  const chunkNamed = (name: string) => named.get(name) ?? entries[`chunk:${slot}:${name}`];
  const change = orRefusal(() => changeOf(head, chunkNamed, Number(entries.counter) || 0));
  return change instanceof FormatError ? undefined : change;
}

export function readSave(slot: string, head: unknown, entries: Entries): Change[] {
  return unloadSaveOf(slot, entries)
    ? []
    : [changeOf(head, (name) => entries[`chunk:${slot}:${name}`])];
}

export function readUnloadSave(name: string, _: unknown, entries: Entries): Change[] {
  const change = unloadSaveOf(name.split(':')[0], entries);
  return change ? [change] : [];
}

const DISCARDED = storedFormat<Progress>(v.object(counts('ticks', 'presses')), []);

/** All that was kept of a game that was given up is how far it had come. Its slot is not known. */
export function readDiscarded(run: string, stored: unknown): Change[] {
  const rank = rankOf(DISCARDED.parse(stored));
  return [{ key: SAVE_PREFIX + saveName('', run, 'discarded'), time: releasedTime(rank) }];
}
