import { Kysely, Migrator, SqliteDialect, type Migration } from 'kysely';
import Libsql from 'libsql';

/** Dates are in ms, and documents are JSON, so that the same tables suit any database. */
export interface Tables {
  rooms: { id: string; code: string; used_at: number; document: string };
  matches: { room: string; number: number; head: string; ended_at: number | null };
  /** A match's logs and the referee's state, in the order in which they were written. */
  match_parts: { room: string; number: number; part: number; document: string };
}

export type Database = Kysely<Tables>;

/** They run in the order of their names. One that has been released never changes. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('code', 'text', (column) => column.notNull())
        .addColumn('used_at', 'double precision', (column) => column.notNull())
        .addColumn('document', 'text', (column) => column.notNull())
        .execute();
      await schema.createIndex('rooms_by_code').on('rooms').column('code').execute();
      await schema.createIndex('rooms_by_use').on('rooms').column('used_at').execute();
      await schema
        .createTable('matches')
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('head', 'text', (column) => column.notNull())
        .addColumn('ended_at', 'double precision')
        .addPrimaryKeyConstraint('matches_key', ['room', 'number'])
        .execute();
      await schema.createIndex('matches_by_end').on('matches').column('ended_at').execute();
      await schema
        .createTable('match_parts')
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('part', 'integer', (column) => column.notNull())
        .addColumn('document', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('match_parts_key', ['room', 'number', 'part'])
        .addForeignKeyConstraint(
          'match_parts_match',
          ['room', 'number'],
          'matches',
          ['room', 'number'],
          (key) => key.onDelete('cascade'),
        )
        .execute();
    },
  },
};

/** Opens the SQLite database in a file, and brings its tables up to date. */
export async function openDatabase(file: string): Promise<Database> {
  const sqlite = new Libsql(file);
  // A commit then outlives the process without waiting for the disk. A power cut can lose the last few.
  sqlite.exec('pragma journal_mode = wal; pragma synchronous = normal; pragma foreign_keys = on');
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite }) });
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error instanceof Error) throw error;
  return db;
}
