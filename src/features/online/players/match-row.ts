import { html, type TemplateResult } from 'lit';
import { makePlayAddress, makeReplayAddress, routeOf } from '../../../formats/links/address.ts';
import { makePlayerAddress } from '../../../formats/online/addresses.ts';
import type { Match } from '../../../formats/online/players.ts';
import { navigate } from '../../../ui/history.ts';
import { glyph, icon } from '../../../ui/icons.ts';
import { idOnServer } from '../../../widgets/find-replay.ts';
import { formatDateTime, formatWins } from '../../../words/format.ts';
import { t } from '../../../words/translate.ts';
import { formatScore, nameOfRanking, ratingChange } from './figures.ts';
import type { Visitor } from './visitor.ts';

const GHOST =
  'M5.5 20V10.5a6.5 6.5 0 0 1 13 0V20l-3.2-2.5L12 20l-3.3-2.5L5.5 20M9.7 10.5v1M14.3 10.5v1';

/** `what` tells it from the others in its list. */
export const replayLink = (match: string, what: string, seat?: number): TemplateResult =>
  html`<a
    class="button icon"
    href=${makeReplayAddress({ page: 'replay', id: idOnServer(match), seat })}
    aria-label=${t('strangers.replayOf', { what })}
    title=${t('common.replay')}
    >${icon('play')}</a
  >`;

/** Starts an unranked game on the pieces of a ranked one, with that as its ghost, unless `signal` says that the page was left. */
export async function raceGhost(
  visitor: Visitor,
  match: string,
  beat: number,
  signal: AbortSignal,
): Promise<void> {
  const { variant, setup } = await visitor.replayOf(match);
  if (signal.aborted) return;
  const challenge = { beat, ghost: idOnServer(match) };
  navigate(makePlayAddress(routeOf({ variant, seed: setup.seed, challenge })));
}

export const ghostButton = (what: string, race: () => void): TemplateResult =>
  html`<button
    class="icon"
    aria-label=${t('strangers.raceGhost', { what })}
    title=${t('replay.race')}
    @click=${race}
  >
    ${glyph(GHOST)}
  </button>`;

/** A match or a ranked game, as the player in `seat` had it. It needs `hubStyles`. */
export function matchRow(
  { id, ranking, date, unrated, players }: Match,
  seat: number,
): TemplateResult {
  const [own, other] = [players[seat], players.toSpliced(seat, 1).at(0)];
  const facts = (...more: unknown[]) =>
    html`<small class="dim">${[...more, formatDateTime(date)].filter(Boolean).join(' · ')}</small>`;
  if (!other) {
    const score = formatScore(ranking, own.score);
    return html`<li>
      <span class="grows"><b>${nameOfRanking(ranking)}</b> ${facts()}</span>
      <b>${score}</b> ${replayLink(id, `${nameOfRanking(ranking)} ${score}`)}
    </li>`;
  }
  const outcome = own.place < other.place ? 'won' : own.place > other.place ? 'lost' : 'drew';
  const exit = own.exit ?? other.exit;
  const wins = formatWins([own.score, other.score], 0, '–');
  const headline = t(`strangers.outcomes.${outcome}`, { name: other.name ?? t('players.deleted') });
  const text = html`<b>${headline}</b>
    ${facts(wins, exit && t(`online.exits.${exit}`), nameOfRanking(ranking), unrated && t('strangers.unrated'))}`;
  return html`<li>
    ${other.name ? html`<a class="grows" href=${makePlayerAddress(other.name)}>${text}</a>` : html`<span class="grows">${text}</span>`}
    ${own.rating && !unrated ? ratingChange(own.rating.change) : null}
    ${replayLink(id, headline, seat)}
  </li>`;
}
