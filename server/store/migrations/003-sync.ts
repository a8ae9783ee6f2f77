import { sql, type Migration } from 'kysely';
import { goesWith, key, needed, REAL, unique } from './columns.ts';

export const sync: Migration = {
  async up({ schema }) {
    const steps = [
      schema
        .createTable('vaults')
        .addColumn('id', 'text', key)
        .addColumn('head', REAL, needed)
        .addColumn('round', 'text', needed)
        .addColumn('bytes', REAL, needed)
        .addColumn('note_bytes', REAL, needed)
        .addColumn('forwarding', 'text'),
      schema
        .createTable('sealed_changes')
        .addColumn('vault', 'text', goesWith('vaults.id'))
        .addColumn('name', 'text', needed)
        .addColumn('number', REAL, needed)
        .addColumn('kind', 'text', needed)
        .addColumn('bytes', 'integer', needed)
        .addColumn('text', 'text', needed)
        .addPrimaryKeyConstraint('sealed_changes_key', ['vault', 'name']),
      schema
        .createTable('readers')
        .addColumn('vault', 'text', goesWith('vaults.id'))
        .addColumn('device', 'text', needed)
        .addColumn('start', 'text', needed)
        .addColumn('given', REAL, needed)
        .addColumn('stored', REAL, needed)
        .addColumn('seen_at', REAL, needed)
        .addPrimaryKeyConstraint('readers_key', ['vault', 'start']),
      schema
        .createTable('pairings')
        .addColumn('host', 'text', key)
        .addColumn('link', 'text', unique)
        .addColumn('code', 'text', unique)
        .addColumn('guest', 'text', (column) => column.unique())
        .addColumn('expires_at', REAL, needed)
        .addColumn('way', 'text')
        .addColumn('cancelled_at', REAL)
        .addColumn('commitment', 'text', needed)
        .addColumn('gift', 'text')
        .addColumn('guest_key', 'text')
        .addColumn('host_key', 'text'),
      schema
        .createTable('retired_keys')
        .addColumn('key', 'text', key)
        .addColumn('player', 'text', goesWith('players.id'))
        .addColumn('successor', 'text', needed)
        .addColumn('date', REAL, needed),
      schema
        .createIndex('sealed_changes_in_order')
        .on('sealed_changes')
        .columns(['vault', 'number', 'bytes']),
      schema
        .createIndex('removals_in_order')
        .on('sealed_changes')
        .columns(['vault', 'number'])
        .where(sql.ref('kind'), '=', 'removal'),
      schema.createIndex('retired_keys_by_player').on('retired_keys').column('player'),
    ];
    for (const each of steps) await each.execute();
  },
};
