// What is particular to the room that the queue makes for two strangers.
import { HANDICAP } from '../../src/catalogue/shared-options.ts';
import { PERSON } from '../../src/catalogue/variant.ts';
import { logUntil } from '../../src/engine/history/log-slice.ts';
import type { GameName } from '../../src/engine/setup.ts';
import { digestOf, makeKey } from '../../src/formats/online/keys.ts';
import type { Request } from '../../src/formats/online/requests.ts';
import { RATED_TERMS } from '../../src/formats/online/terms.ts';
import { makeReplayFile } from '../../src/formats/stored/replay.ts';
import { placedVariant } from '../../src/online/result.ts';
import { shownOf } from '../players/glicko.ts';
import type { LiveMatch } from '../referee/live-match.ts';
import type { Store } from '../store/store.ts';
import { addMember, makeRoom, type RoomDocument } from './document.ts';

/** After the server has been away for longer, neither player can be expected to be waiting. What they had begun counts for nothing. */
export const OUTAGE_MS = 120_000;

/** Besides what is about a seat. A pairing cannot be turned down, and a banned player gets no rematch. */
export function mayAsk({ lastMatch, members }: RoomDocument, { type }: Request): boolean {
  if (type === 'ready') return lastMatch > 0 && members.every(({ rating }) => rating);
  return type === 'say' || type === 'hide' || type === 'leave';
}

/** Both are Ready, so the match begins when they have come. */
export function makeRatedRoom(
  game: GameName,
  seekers: { id: string; key: string; secret: string }[],
  now: number,
): RoomDocument {
  const room = makeRoom(makeKey(), '', RATED_TERMS, now);
  Object.assign(room, { isRated: true, isLocked: true, host: 0 });
  for (const { id, key, secret } of seekers) {
    const choices = { name: '', game, handicap: HANDICAP.initial };
    addMember(room, choices, {
      secret: digestOf(secret),
      level: PERSON,
      player: id,
      key: digestOf(key),
    }).readyFor = room.revision;
  }
  return room;
}

/**
 * Gives the members their players' present names and ratings. A banned or deleted player has neither,
 * and one whose key has been replaced has no rating.
 */
export async function nameMembers(
  { members }: RoomDocument,
  store: Store,
  now: number,
): Promise<void> {
  const ids = members.flatMap(({ player }) => player ?? []);
  if (ids.length === 0) return;
  const standings = await store.standingsOf(ids, members[0].game, now);
  for (const member of members) {
    const standing = standings.find(({ id }) => id === member.player);
    const rating =
      standing && digestOf(standing.key) === member.key ? shownOf(standing) : undefined;
    Object.assign(member, { name: standing?.name ?? '', rating });
  }
}

/** Asks to store what a match has done to its players. Asked in the same turn, it is committed with the result. */
export function rate({ head, referee }: LiveMatch, players: string[], store: Store): void {
  const { state, recording } = referee;
  if (!head.id || !state.result) return;
  const { places, ticks, date } = state.result;
  if (!places) {
    players.forEach(
      (player, seat) => state.seats[seat].exit && void store.noteLeaving(player, date),
    );
    return;
  }
  const placed = placedVariant(head, state);
  const variant = { ...placed, entrants: placed.entrants?.map((each) => ({ ...each, name: '' })) };
  const logs = recording.logs.map((log) => logUntil(log, ticks));
  void store.rate({
    id: head.id,
    game: variant.game,
    date,
    ticks,
    replay: makeReplayFile({ variant, setup: head.setup, ticks, logs }),
    seats: players.map((player, seat) => ({
      player,
      place: places[seat],
      score: recording.game.match?.wins[seat] ?? 0,
      exit: state.seats[seat].exit,
    })),
  });
}
