import { html, type TemplateResult } from 'lit';
import { FormatError } from '../../formats/problem.ts';
import { importedText } from '../../storage/imported-files.ts';
import type { ImportedGame } from '../../tetrio/open.ts';
import './import-screen.ts';
import { askImporter } from './importer.ts';
import { parseReviewId } from './review-id.ts';

export const importScreen = (): TemplateResult => html`<import-screen></import-screen>`;

/** Throws a FormatError if the file is gone, or the round cannot be played. */
export async function importedGame(id: string, seat = 0): Promise<ImportedGame> {
  const place = parseReviewId(id);
  if (!place) throw new FormatError({ code: 'noSuchImport' });
  const text = await importedText(place.file);
  return askImporter((importer) => importer.game(text, place.round, seat));
}
