import { PERSON } from '../../../catalogue/variant.ts';
import type { Badge } from '../../../components/faces.ts';
import type { MatchHead, Member } from '../../../formats/online/news.ts';
import type { MatchClient } from '../../../online/match-client.ts';
import { badgeFor } from '../../../widgets/seat-badges.ts';
import { nameOfPlayer } from '../../../words/players.ts';
import { t } from '../../../words/translate.ts';

export const nameOfMember = (member: Member): string => nameOfPlayer(member, member.id);

/** Others who gave no name are known by their number in the room, in the records too. */
export function withNames(head: MatchHead, own: number): MatchHead {
  const entrants = head.variant.entrants?.map((entrant, seat) =>
    seat === own || entrant.level !== PERSON
      ? entrant
      : { ...entrant, name: nameOfPlayer(entrant, head.members[seat]) },
  );
  return { ...head, variant: { ...head.variant, entrants } };
}

/** By seat. The player's own is "You". */
export const badgesOf = ({ head, seat: own }: MatchClient): Badge[] =>
  (head.variant.entrants ?? []).map((entrant, seat) =>
    badgeFor(
      seat === own ? t('players.you') : nameOfPlayer(entrant, head.members[seat]),
      entrant.level,
    ),
  );

export const namesOf = (match: MatchClient): string[] => badgesOf(match).map(({ name }) => name);
