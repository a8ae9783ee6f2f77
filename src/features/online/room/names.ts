import { entrantsOf, PERSON } from '../../../catalogue/variant.ts';
import { faceNumberOf, type Badge } from '../../../components/faces.ts';
import type { MatchHead, Member } from '../../../formats/online/news.ts';
import type { MatchClient } from '../../../online/match-client.ts';
import type { RoomClient } from '../../../online/room-client.ts';
import { badgeFor } from '../../../widgets/seat-badges.ts';
import { formatRating } from '../../../words/format.ts';
import { nameOfPlayer, seatNames } from '../../../words/players.ts';
import { t } from '../../../words/translate.ts';

export const nameOfMember = (member: Member): string => nameOfPlayer(member, member.id);

/** Others who gave no name are known by their number in the room, in the records too. One alone is "Friend". */
export function withNames(head: MatchHead, own: number | null): MatchHead {
  if (own !== null && head.members.length === 2 && !head.isStrict) return head;
  const entrants = head.variant.entrants?.map((entrant, seat) =>
    seat === own || entrant.level !== PERSON
      ? entrant
      : { ...entrant, name: nameOfPlayer(entrant, head.members[seat]) },
  );
  return { ...head, variant: { ...head.variant, entrants } };
}

/** By seat. The player's own is "You". */
export function badgesOf({ head, seat: own }: MatchClient): Badge[] {
  const variant = { ...withNames(head, own).variant, seat: own ?? 0 };
  const names = seatNames(variant);
  return entrantsOf(variant).map(({ name, level }, seat) =>
    badgeFor(
      seat === own ? t('players.you') : names[seat],
      level,
      variant.isRated ? faceNumberOf(name) : head.members[seat] - 1,
    ),
  );
}

/** By seat, in a rated room. */
export const ratingsOf = ({ members }: RoomClient, { head }: MatchClient): (string | undefined)[] =>
  head.members.map((member) => {
    const rating = members.find(({ id }) => id === member)?.rating;
    return rating && formatRating(rating);
  });

export const namesOf = (match: MatchClient): string[] => badgesOf(match).map(({ name }) => name);
