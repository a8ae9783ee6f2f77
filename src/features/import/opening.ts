import { checkLimit, FormatError } from '../../formats/problem.ts';
import { readFile } from '../../formats/stored/json.ts';
import { importedText, keepImported, type ImportedFile } from '../../storage/imported-files.ts';
import type { Opened } from '../../tetrio/open.ts';
import { askImporter } from './importer.ts';

/** A League match takes about 1.5 MB. */
export const MAX_BYTES = 16_000_000;

export interface OpenFile extends ImportedFile {
  opened: Opened;
  /** Whether a reload or another tab will find it. A config is never kept. */
  isKept: boolean;
}

/** Takes a file that the player has given, or one that was kept. Rejects with a FormatError. */
export async function openFile(
  source: File | ImportedFile,
  signal: AbortSignal,
): Promise<OpenFile> {
  const isNew = source instanceof File;
  if (isNew) checkLimit('size', source.size, MAX_BYTES);
  const text = await (isNew ? readFile(source) : importedText(source.id));
  // A folder, for one, cannot be read.
  if (text === null) throw new FormatError({ code: 'notTetrio' });
  const { opened, id } = await askImporter((importer) => importer.open(text), signal);
  const file = { id, name: source.name };
  const isKept = opened.kind === 'replay' && (!isNew || (await keepImported(file, text)));
  return { ...file, opened, isKept };
}
