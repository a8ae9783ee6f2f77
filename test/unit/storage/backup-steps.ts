import { makeBackup, parseBackup } from '../../../src/formats/stored/backup.ts';
import { checkEntries, importBackup, readEntries } from '../../../src/storage/backup/backup.ts';
import { finished } from '../finished.ts';
import { openSlot, raw } from './harness.ts';

export const exportedFiles = async (maxBytes) =>
  finished(makeBackup(await readEntries(), maxBytes));
export const exported = async () => (await exportedFiles())[0].text();
export const opened = (text) => finished(checkEntries(parseBackup(text)));

/** Gives the counts of what was done, or null. */
export const imported = async (text, takesSettings = true, takenSlots = undefined) =>
  (await importBackup(opened(text), { takesSettings, takenSlots }))?.counts ?? null;

export const counted = (added, present = 0, outranked = 0) => ({ added, present, outranked });

export async function close(slot) {
  slot.close();
  while ((await navigator.locks.query()).held.length > 0);
}

/** Writes, finishes or discards a game in its slot. */
export async function keep(save, how = 'write') {
  const { game, mode } = save.variant;
  const { slot } = await openSlot(`${game}/${mode}`);
  await slot[how](save);
  await close(slot);
}

/** Exports this device, and carries on as an empty one. */
export async function moveOut() {
  const text = await exported();
  await raw.clear();
  return text;
}
