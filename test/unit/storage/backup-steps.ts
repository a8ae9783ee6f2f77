import { makeBackup, parseBackup } from '../../../src/formats/stored/backup.ts';
import { checkEntries, importBackup, readEntries } from '../../../src/storage/backup/backup.ts';

function finished(work) {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

export const exported = async () => finished(makeBackup(await readEntries())).text();
export const opened = (text) => finished(checkEntries(parseBackup(text)));
export const imported = async (text, takesSettings = true) =>
  importBackup(opened(text), takesSettings);
