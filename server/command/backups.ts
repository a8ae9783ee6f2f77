import { constants, existsSync } from 'node:fs';
import { copyFile, link, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { copyDatabase, isEmpty } from '../store/backup.ts';
import { openSqlite } from '../store/database.ts';
import { reasonOf } from '../store/location.ts';
import type { Database } from '../store/tables.ts';

/** Lends the path of a file in a new folder under `parent`, which is deleted afterwards. */
async function withDraft(parent: string, use: (file: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(parent, '.ochimono-'));
  await use(join(folder, 'draft.db')).finally(() => rm(folder, { recursive: true }));
}

/** The file appears only once it is whole, and never in the place of another. */
export async function backUp(db: Database, file: string): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  await withDraft(dirname(file), async (draft) => {
    // It holds the keys of rooms.
    await writeFile(draft, '', { mode: 0o600 });
    const backup = await openSqlite(draft);
    await sql`pragma journal_mode = delete`.execute(backup);
    await copyDatabase(db, backup).finally(() => backup.destroy());
    await link(draft, file);
  });
}

/** An earlier release's backup is brought up to date in a copy. */
export async function restore(db: Database, file: string): Promise<void> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  if (!(await isEmpty(db)))
    throw new Error('The database is not empty. Restore into a new data folder or a new database.');
  await withDraft(tmpdir(), async (draft) => {
    await copyFile(file, draft, constants.COPYFILE_FICLONE);
    let backup: Database;
    try {
      backup = await openSqlite(draft);
    } catch (cause) {
      throw new Error(`${file} is no backup that this release can read: ${reasonOf(cause)}.`, {
        cause,
      });
    }
    try {
      if (await isEmpty(backup)) throw new Error(`${file} has no players, rooms or sync.`);
      await copyDatabase(backup, db);
    } finally {
      await backup.destroy();
    }
  });
}
