import { makeBackup, parseBackup } from '../../../src/formats/stored/backup.ts';
import {
  checkBackup,
  importBackup,
  planImport,
  readChanges,
} from '../../../src/storage/backup/backup.ts';
import { kindOf } from '../../../src/storage/backup/kinds.ts';
import { finished } from '../../support/finished.ts';
import { raw } from './harness.ts';

export const exportedFiles = async (maxBytes) =>
  finished(makeBackup((await readChanges()).changes, maxBytes));
export const exported = async () => (await exportedFiles())[0].text();
export const opened = (text) => finished(checkBackup(parseBackup(text)));

function byKind(changes) {
  const counts = {};
  for (const change of changes) counts[kindOf(change)] = (counts[kindOf(change)] ?? 0) + 1;
  return counts;
}

/** What the preview says of a backup. Lists that are empty are left out. */
export async function previewed(text) {
  const plan = await planImport(opened(text));
  const lists = ['added', 'present', 'restorable', 'removed'].filter(
    (name) => plan[name].length > 0,
  );
  return {
    ...Object.fromEntries(lists.map((name) => [name, byKind(plan[name])])),
    ...(plan.keepsBoth && { keepsBoth: true }),
  };
}

/** Gives the preview of what was done, or null. */
export async function imported(text, choices) {
  const preview = await previewed(text);
  return (await importBackup(opened(text), choices)) ? preview : null;
}

/** Exports this device, and carries on as an empty one. */
export async function moveOut() {
  const text = await exported();
  await raw.clear();
  return text;
}

/** Another device. Its store takes the place of this one's while `use` runs. */
export function newDevice() {
  let store = {};
  return async (use) => {
    const own = await raw.all();
    await raw.clear();
    await raw.setAll(store);
    const result = await use();
    store = await raw.all();
    await raw.clear();
    await raw.setAll(own);
    return result;
  };
}
