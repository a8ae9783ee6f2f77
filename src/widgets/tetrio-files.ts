// What the rest of the app knows of TETR.IO's files, whose code most players never fetch.
import { signal } from '@preact/signals-core';
import { navigate } from '../ui/history.ts';

/** Once that code has come, the service worker keeps it for offline use. */
export const hasFetchedImporter = signal(false);

let waiting: File | undefined;

/** A file is too large for an address, so it is handed to the page directly. */
export function sendToImport(file: File): void {
  waiting = file;
  navigate('#/import');
}

/** What is on its way to that page, once. */
export function takeSentToImport(): File | undefined {
  const file = waiting;
  waiting = undefined;
  return file;
}

/** A guess from the first fields of a replay or a config. The page itself makes sure. */
export const mayBeTetrio = (text: string): boolean =>
  /^\s*\{/.test(text) &&
  /"(gamemode|gametype|endcontext|controls|handling)"\s*:/.test(text.slice(0, 5000));

export const hasTetrioName = ({ name }: File): boolean => /\.tt(rm?|c)$/i.test(name);
