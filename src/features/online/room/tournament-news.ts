import { html, type TemplateResult } from 'lit';
import { placesBy } from '../../../engine/match/places.ts';
import { nameOfPlayer } from '../../../words/players.ts';
import { t } from '../../../words/translate.ts';
import type { Session } from './session.ts';
import './time-left.ts';

/** Who has won the tournament. Undefined until it is over. */
export function describeChampion({ client: { room } }: Session): string | undefined {
  if (!room?.tournament?.isOver) return undefined;
  const names = room.tournament.winners.map((winner) => nameOfPlayer(winner, winner.id));
  return t('online.champion', { count: names.length, names: names.join(t('common.comma')) });
}

/** For a player: their place and points, and the time that is left or who has won. */
export function tournamentStanding(session: Session): TemplateResult | null {
  const { me, members, room } = session.client;
  if (!room?.tournament) return null;
  const players = members.filter(({ tournament }) => tournament);
  const places = placesBy(players.map(({ tournament }) => [tournament?.points ?? 0]));
  const own = me?.tournament && {
    place: me.tournament.place ?? places[players.indexOf(me)],
    points: me.tournament.points,
  };
  const champion = describeChampion(session);
  return html`<p role="status">
    ${champion && html`<b>${champion}</b><br />`}
    ${own && t('online.ownStanding', { place: t('crowd.place', own), points: own.points })}
    ${champion || !own ? null : html`· <time-left aria-live="off" .session=${session}></time-left>`}
  </p>`;
}
