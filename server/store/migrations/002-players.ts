import { sql, type Migration } from 'kysely';
import { goesWith, key, needed, REAL, unique } from './columns.ts';

export const players: Migration = {
  async up({ schema }) {
    const tables = [
      schema
        .createTable('listings')
        .addColumn('room', 'text', key)
        .addColumn('expires_at', REAL, needed)
        .addColumn('people', 'integer', needed)
        .addColumn('entry', 'text')
        .addColumn('strength', REAL),
      schema
        .createTable('players')
        .addColumn('id', 'text', key)
        .addColumn('key', 'text', unique)
        .addColumn('secret', 'text', needed)
        .addColumn('name', 'text', needed)
        .addColumn('lowercase', 'text', unique)
        .addColumn('skeleton', 'text', unique)
        .addColumn('created_at', REAL, needed)
        .addColumn('banned_at', REAL)
        .addColumn('leaves', REAL, needed)
        .addColumn('left_at', REAL, needed),
      schema
        .createTable('ratings')
        .addColumn('player', 'text', goesWith('players.id'))
        .addColumn('game', 'text', needed)
        .addColumn('rating', REAL, needed)
        .addColumn('deviation', REAL, needed)
        .addColumn('volatility', REAL, needed)
        .addColumn('matches', 'integer', needed)
        .addColumn('wins', 'integer', needed)
        .addColumn('played_at', REAL, needed)
        .addColumn('listed_until', REAL, needed)
        .addPrimaryKeyConstraint('ratings_key', ['player', 'game']),
      schema
        .createTable('results')
        .addColumn('id', 'text', key)
        .addColumn('ranking', 'text', needed)
        .addColumn('date', REAL, needed)
        .addColumn('ticks', 'integer', needed)
        .addColumn('unrated', 'text'),
      schema
        .createTable('replays')
        .addColumn('result', 'text', (column) => goesWith('results.id')(column).primaryKey())
        .addColumn('file', 'text', needed),
      schema
        .createTable('seats')
        .addColumn('result', 'text', goesWith('results.id'))
        .addColumn('seat', 'integer', needed)
        .addColumn('player', 'text', (column) =>
          column.references('players.id').onDelete('set null'),
        )
        .addColumn('ranking', 'text', needed)
        .addColumn('date', REAL, needed)
        .addColumn('place', 'integer', needed)
        .addColumn('score', REAL, needed)
        .addColumn('exit', 'text')
        .addColumn('ordinal', 'integer')
        .addColumn('rating', REAL)
        .addColumn('deviation', REAL)
        .addColumn('change', REAL)
        .addPrimaryKeyConstraint('seats_key', ['result', 'seat']),
      schema
        .createTable('bests')
        .addColumn('player', 'text', goesWith('players.id'))
        .addColumn('span', 'text', needed)
        .addColumn('race', 'text', needed)
        .addColumn('cost', REAL, needed)
        .addColumn('date', REAL, needed)
        .addColumn('result', 'text', needed)
        .addPrimaryKeyConstraint('bests_key', ['player', 'span', 'race']),
      schema
        .createTable('blocks')
        .addColumn('player', 'text', goesWith('players.id'))
        .addColumn('blocked', 'text', goesWith('players.id'))
        .addPrimaryKeyConstraint('blocks_key', ['player', 'blocked']),
      schema
        .createTable('reports')
        .addColumn('reporter', 'text', goesWith('players.id'))
        .addColumn('subject', 'text', goesWith('players.id'))
        .addColumn('reason', 'text', needed)
        .addColumn('text', 'text', needed)
        .addColumn('result', 'text')
        .addColumn('date', REAL, needed)
        .addPrimaryKeyConstraint('reports_key', ['reporter', 'subject', 'reason']),
      schema
        .createTable('nonces')
        .addColumn('nonce', 'text', key)
        .addColumn('expires_at', REAL, needed),
      schema.createTable('processes').addColumn('id', 'text', key),
      schema
        .createTable('owners')
        .addColumn('place', 'text', key)
        .addColumn('process', 'text', goesWith('processes.id')),
    ];
    const index = (name: string, table: string, columns: string[]) =>
      schema.createIndex(name).on(table).columns(columns);
    // The indexes of rankings and of a player's matches hold all that those are searched and counted by.
    const indexes = [
      index('ratings_in_order', 'ratings', [
        'game',
        'rating',
        'player',
        'listed_until',
        'played_at',
      ]),
      index('bests_in_order', 'bests', ['span', 'race', 'cost', 'date', 'player']),
      index('seats_by_date', 'seats', ['player', 'date', 'result']),
      index('seats_by_ranking', 'seats', [
        'player',
        'ranking',
        'date',
        'result',
        'ordinal',
        'rating',
      ]),
      index('results_by_date', 'results', ['ranking', 'date']),
      index('blocks_by_blocked', 'blocks', ['blocked']),
      index('reports_by_subject', 'reports', ['subject']),
      index('listings_by_strength', 'listings', ['strength']),
      index('listings_by_people', 'listings', ['people']).where(sql.ref('entry'), 'is not', null),
    ];
    for (const each of [...tables, ...indexes]) await each.execute();
  },
};
