import type { Game } from '../../engine/game.ts';
import { FormatError, orRefusal, type Problem } from '../../formats/problem.ts';
import {
  parseSave,
  parseSaveHead,
  type Run,
  type Save,
  type SaveHead,
} from '../../formats/stored/save.ts';
import { chunkPrefix, putChunks } from './chunks.ts';
import { transact } from '../database.ts';
import { entriesUnder, namesUnder, read, reportRefusal, quarantine } from '../entries.ts';

type Refused = { state: 'damaged'; problem: Problem } | { state: 'newer' };
/** `unread` if storage gave no answer, so that there may well be a save. */
export type Contents =
  { state: 'empty' } | { state: 'unread' } | { state: 'saved'; save: Save } | Refused;

export const ownerKey = (slot: string) => `owner:${slot}`;
export const saveKey = (slot: string) => `save:${slot}`;

async function refuse(store: IDBObjectStore, slot: string, error: FormatError): Promise<Refused> {
  if (reportRefusal(error) === 'newer') return { state: 'newer' };
  const prefix = chunkPrefix(slot);
  const numbers = await namesUnder(store, prefix);
  await quarantine(store, [saveKey(slot), ...numbers.map((number) => prefix + number)]);
  return { state: 'damaged', problem: error.problem };
}

/** Sets the save aside if it is damaged. */
export async function readSave(store: IDBObjectStore, slot: string): Promise<Contents> {
  const head = await read(store, saveKey(slot));
  if (head === undefined) return { state: 'empty' };
  const chunks = (await entriesUnder(store, chunkPrefix(slot))).map(([, chunk]) => chunk);
  const save = orRefusal(() => parseSave(parseSaveHead(head), chunks));
  return save instanceof FormatError ? refuse(store, slot, save) : { state: 'saved', save };
}

export function removeSave(store: IDBObjectStore, slot: string): void {
  store.delete(saveKey(slot));
  putChunks(store, slot, [], null);
}

/** The games in progress, the one last played first. */
export async function listSaves(): Promise<{ slot: string; run: Run; game: Game }[]> {
  const heads = new Map<string, SaveHead>();
  await transact('readwrite', async (store) => {
    for (const [slot, stored] of await entriesUnder(store, saveKey(''))) {
      const head = orRefusal(() => parseSaveHead(stored));
      if (head instanceof FormatError) await refuse(store, slot, head);
      else heads.set(slot, head);
    }
  });
  return [...heads]
    .sort(([, a], [, b]) => b.order - a.order)
    .map(([slot, { run, game }]) => ({ slot, run, game }));
}

/** Of a head that has not been checked. */
export const runIdOf = (head: unknown): unknown =>
  (Object(head) as { run?: { id?: unknown } | null }).run?.id;
