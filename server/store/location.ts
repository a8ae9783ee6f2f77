import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { openPostgres, openSqlite } from './database.ts';
import type { Database } from './tables.ts';

/** Where the operator keeps the database. */
export interface Location {
  /** It is made if it is not there. */
  dataFolder: string;
  /** PostgreSQL's address. With one, the folder is not used. */
  databaseUrl?: string;
}

export const fileIn = (dataFolder: string): string => join(dataFolder, 'ochimono.db');

/** A refused connection to a name with several addresses has a code and no message. */
export const reasonOf = (error: unknown): string =>
  error instanceof Error
    ? error.message || String((error as NodeJS.ErrnoException).code)
    : String(error);

/** What it throws is for the operator to read, and never has the address, since that may hold a password. */
export async function openDatabase({ dataFolder, databaseUrl }: Location): Promise<Database> {
  try {
    if (databaseUrl) return await openPostgres(databaseUrl);
    // It holds the keys of rooms.
    await mkdir(dataFolder, { recursive: true, mode: 0o700 });
    return await openSqlite(fileIn(dataFolder));
  } catch (cause) {
    const message = databaseUrl
      ? `Cannot use the database that DATABASE_URL names: ${reasonOf(cause)}.`
      : `Cannot keep data in ${dataFolder}: ${reasonOf(cause)}. Choose another folder with --data.`;
    throw new Error(message, { cause });
  }
}
