import { GAME_NAMES } from '../engine/setup.ts';
import { makeSecret, publicKeyOf, seatKeyOf, watchKeyOf } from '../formats/online/keys.ts';
import type { RoomLink } from '../formats/online/room-link.ts';
import { GUEST, HOST, type Terms } from '../formats/online/terms.ts';
import type { SavedRoom } from '../formats/stored/room.ts';

const unplayed = () => ({
  rivalKey: null,
  rivalName: '',
  heard: { status: 0, moves: 0 },
  isReady: false,
  match: null,
  phase: 'room' as const,
});

export function roomOfHost(
  place: Pick<SavedRoom, 'relay' | 'shared'>,
  choices: Omit<Terms, 'revision'>,
): SavedRoom {
  const secret = makeSecret();
  const keys = { secret, watchKey: watchKeyOf(publicKeyOf(secret)), seatKey: seatKeyOf(secret) };
  return { ...unplayed(), ...place, ...keys, seat: HOST, terms: { ...choices, revision: 0 } };
}

/** `site` is the address of the app. The terms are the host's to tell. */
export function roomOfGuest(link: RoomLink, site: string): SavedRoom {
  const terms = { games: [GAME_NAMES[0], GAME_NAMES[0]], options: {}, revision: 0 };
  const shared = { site, relay: link.relay };
  return { ...unplayed(), ...link, shared, secret: makeSecret(), seat: GUEST, terms };
}
