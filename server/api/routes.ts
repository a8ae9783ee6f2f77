// The JSON API, as docs/api.md describes it.
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import * as v from 'valibot';
import { MatchIdSchema, PERIODS, RANKINGS } from '../../src/formats/online/players.ts';
import { FormatError } from '../../src/formats/problem.ts';
import { addressOf, isAllowedOrigin } from '../http/caller.ts';
import { playerNamed } from '../players/accounts.ts';
import { Refused } from '../players/refused.ts';
import { spend } from '../players/signatures.ts';
import { accountRoutes, type ApiParts } from './account.ts';
import { openRooms, tvOf } from './listings.ts';
import { matchesOf, matchesWith, noSuchMatch, replayOf } from './matches.ts';
import { parseChoice, parsePaging } from './paging.ts';
import { historyOf, profileOf } from './profiles.ts';
import { rankingOf } from './rankings.ts';
import { syncRoutes } from './sync.ts';

export function apiRoutes(parts: ApiParts) {
  const { db, signatures, policy, now } = parts;
  const api = new Hono<{ Bindings: HttpBindings }>().basePath('/api');
  const idOf = async (name: string) => (await playerNamed(db, name)).id;
  async function matchWith(id: string) {
    const match = v.is(MatchIdSchema, id) && (await matchesWith(db, [id])).at(0);
    if (!match) throw noSuchMatch();
    return match;
  }

  api.onError((error, context) => {
    const refused = error instanceof FormatError ? new Refused('badRequest') : error;
    if (!(refused instanceof Refused)) throw error;
    const { reason, message, status } = refused;
    return context.json({ error: reason, message, time: now() }, status);
  });
  api.use(async (context, next) => {
    const { incoming } = context.env;
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    if (!isAllowedOrigin(incoming, policy)) throw new Refused('foreignSite');
    await spend(signatures.byAddress, addressOf(incoming, policy));
    await next();
  });

  api.get('/players/:name', async (context) =>
    context.json(await profileOf(db, await playerNamed(db, context.req.param('name')), now())),
  );
  api.get('/players/:name/history', async (context) =>
    context.json(await historyOf(db, await idOf(context.req.param('name')))),
  );
  api.get('/players/:name/matches', async (context) => {
    const query = context.req.query();
    const ranking = query.ranking ? parseChoice('ranking', query.ranking, RANKINGS) : undefined;
    const player = await idOf(context.req.param('name'));
    return context.json(await matchesOf(db, player, ranking, parsePaging(query)));
  });
  api.get('/matches/:id', async (context) =>
    context.json(await matchWith(context.req.param('id'))),
  );
  api.get('/matches/:id/replay', async (context) =>
    context.json(await replayOf(db, await matchWith(context.req.param('id')))),
  );
  api.get('/rankings/:ranking', async (context) => {
    const query = context.req.query();
    const question = {
      ranking: parseChoice('The ranking', context.req.param('ranking'), RANKINGS),
      period: parseChoice('period', query.period || 'all', PERIODS),
      ...parsePaging(query),
      player: query.player ? await idOf(query.player) : undefined,
    };
    return context.json(await rankingOf(db, question, now()));
  });
  api.get('/rooms', async (context) =>
    context.json(await openRooms(db, parsePaging(context.req.query()), now())),
  );
  api.get('/tv', async (context) => context.json(await tvOf(db, now())));
  api.route('/me', accountRoutes(parts));
  api.route('/sync', syncRoutes(parts));
  api.all('*', () => Promise.reject(new Refused('notFound', 'The API has no such path.')));
  return api;
}
