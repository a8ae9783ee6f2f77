import { html, type TemplateResult } from 'lit';
import type { Transcript } from '../../bots/review/transcript.ts';
import { FormatError } from '../../formats/problem.ts';

/** One player's round of a file from another game. */
export interface ImportedGame {
  transcript: Transcript;
  /** By seat. */
  names: string[];
  isRace: boolean;
}

export const importScreen = (): TemplateResult => html``;

/** Throws a FormatError if the file is gone, or the round cannot be played. */
export function importedGame(id: string, seat = 0): Promise<ImportedGame> {
  return Promise.reject(new FormatError({ code: 'noSuchMatch' }));
}
