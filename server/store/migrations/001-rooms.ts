import type { Migration } from 'kysely';

export const rooms: Migration = {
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
};
