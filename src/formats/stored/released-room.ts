// Version 1 of rooms, in which each player's device kept the match, and a broker passed its moves on.
import * as v from 'valibot';
import { FRIEND_MODE } from '../../catalogue/catalogue.ts';
import { PERSON } from '../../catalogue/variant.ts';
import { outcomeOf } from '../../engine/game.ts';
import { logUntil } from '../../engine/history/log-slice.ts';
import type { Log } from '../../engine/history/log.ts';
import { playOut } from '../../engine/history/replay.ts';
import { GAME_NAMES } from '../../engine/setup.ts';
import { parseLogs } from './logs.ts';
import { recordOf, type StoredRecord } from './record.ts';
import {
  bySeat,
  checked,
  counts,
  CountSchema,
  DateSchema,
  storedFormat,
  TicksSchema,
  whole,
} from './schema.ts';
import { SetupSchema } from './setup.ts';
import { PlayerNameSchema, VariantSchema } from './variant.ts';
import { upgradeFriends } from './version-2.ts';

const MatchSchema = v.object({
  start: v.object({
    number: CountSchema,
    terms: v.object({ games: bySeat(v.picklist(GAME_NAMES)), options: v.looseObject({}) }),
    series: bySeat(CountSchema),
  }),
  stop: v.nullable(
    v.object({ reason: v.picklist(['left', 'claimed', 'mismatch']), by: whole(0, 1) }),
  ),
  game: v.object({ setup: SetupSchema, players: bySeat(v.object({ tick: TicksSchema })) }),
  logs: bySeat(v.instance(Uint8Array)),
  ...counts('presses', 'faults'),
});

const ROOM = storedFormat(
  v.object({
    date: DateSchema,
    seat: whole(0, 1),
    rivalName: PlayerNameSchema,
    match: v.nullable(MatchSchema),
  }),
  [],
);

/** The last match of a room that was stored under `name`, if a piece was played in it. One that had not ended has no places. */
export function parseReleasedRoom(
  stored: unknown,
  name: string,
  order: number,
): { record: StoredRecord; logs: Log[] } | null {
  const { date, seat, rivalName, match } = ROOM.parse(stored);
  if (!match) return null;
  const { start, stop, presses, faults } = match;
  const played = match.game.players.map(({ tick }) => tick);
  const ticks = Math.min(...played);
  const logs = parseLogs(match.logs, played).map((log) => logUntil(log, ticks));
  const game = playOut({ setup: match.game.setup, logs, ticks });
  if (game.players.every(({ pieces }) => pieces === 0)) return null;

  const isDecided = stop !== null && stop.reason !== 'mismatch';
  const isStopWon = (stop?.by === seat) === (stop?.reason === 'claimed');
  const outcome = isDecided ? (isStopWon ? 'finished' : 'lost') : outcomeOf(game, seat);
  const { games, options } = start.terms;
  const old = {
    game: games[seat],
    mode: FRIEND_MODE,
    options,
    seat,
    rival: { game: games[1 - seat], level: PERSON },
    names: [rivalName].toSpliced(seat, 0, ''),
  };
  const variant = checked(
    VariantSchema,
    upgradeFriends({ variant: old, ...(outcome && { outcome }) }).variant,
  );
  const run = {
    id: `${name}-${start.number}`,
    challenge: null,
    presses,
    faults,
    splits: [],
    series: start.series,
  };
  const record = recordOf({ variant, run, game, logs }, order, date);
  delete record.wasGivenUp;
  return { record: { ...record, outcome: outcome ?? 'lost' }, logs };
}
