// The last few replays of TETR.IO's that were opened. The player still has the files themselves, so
// these copies are in a database of their own, which backups and sync know nothing of.
import { promisifyRequest } from 'idb-keyval';
import { FormatError } from '../formats/problem.ts';
import { Database } from './store/database.ts';

const MOST_FILES = 5;
/** The key of the list, newest first. Each text is under its file's id. */
const LIST = 'list:';

const database = new Database('ochimono-imports');

export interface ImportedFile {
  /** The digest of its text. */
  id: string;
  name: string;
}

/** A file that storage would not take can still be reviewed in this tab. */
let unkept: { id: string; text: string } | undefined;

const listIn = async (store: IDBObjectStore): Promise<ImportedFile[]> =>
  ((await promisifyRequest<unknown>(store.get(LIST))) ?? []) as ImportedFile[];

export const importedFiles = (): Promise<ImportedFile[]> => database.query(listIn);

/** Throws a FormatError if it is gone, or if storage fails. */
export async function importedText(id: string): Promise<string> {
  if (unkept?.id === id) return unkept.text;
  const text = await database.query((store) => promisifyRequest<unknown>(store.get(id)));
  if (typeof text !== 'string') throw new FormatError({ code: 'noSuchImport' });
  return text;
}

/** Tells whether it was stored. */
export async function keepImported(file: ImportedFile, text: string): Promise<boolean> {
  const error = await database.tryTransaction('readwrite', async (store) => {
    const files = [file, ...(await listIn(store)).filter(({ id }) => id !== file.id)];
    for (const { id } of files.splice(MOST_FILES)) store.delete(id);
    store.put(text, file.id);
    store.put(files, LIST);
  });
  unkept = error ? { id: file.id, text } : undefined;
  return !error;
}

export async function forgetImported(gone: string): Promise<void> {
  await database.transact('readwrite', async (store) => {
    const files = (await listIn(store)).filter(({ id }) => id !== gone);
    store.delete(gone);
    store.put(files, LIST);
  });
}
