// A match's waits and its result in words, for its players and for those who watch.
import { css, html, type TemplateResult } from 'lit';
import { badgeOf } from '../../../components/faces.ts';
import { progressOf } from '../../../components/well-crowd.ts';
import type { Game } from '../../../engine/game.ts';
import type { MatchClient } from '../../../online/match-client.ts';
import { t } from '../../../words/translate.ts';
import { badgesOf, namesOf } from './names.ts';
import type { Session } from './session.ts';

/** What the match is waiting for, and for how long. Null while it runs. */
export function describeWait(
  { client }: Session,
  match: MatchClient,
): { what: string; howLong?: string } | null {
  const { state, delay, head, seat: own } = match;
  if (state?.result) return null;
  if (delay === 'unheard' || (!client.isConnected && (state?.hold || own === null)))
    return { what: t('online.waits.server') };
  if (delay) return { what: t('online.waits.catchingUp') };
  if (!state?.hold) return null;
  const names = namesOf(match);
  const awaited = state.seats.flatMap(({ presence, isGone }, seat) =>
    presence === 'here' || isGone || seat === own
      ? []
      : t(`online.waits.${presence}`, { name: names[seat] }),
  );
  const { seconds, limit } = state.hold;
  if (head.members.length > 2) return { what: t('online.waits.everyone') };
  return {
    what: awaited.join(' · ') || t('online.waits.server'),
    howLong: head.isStrict
      ? t('online.waits.left', { count: Math.max(0, limit - seconds) })
      : t('online.waits.soFar', { count: seconds }),
  };
}

/** Who won, and who stopped early and why. Empty until there is a result. */
export function describeEnd(match: MatchClient): string[] {
  const { state } = match;
  if (!state?.result) return [];
  const { places } = state.result;
  const names = namesOf(match);
  const winners = names.filter((_, seat) => places?.[seat] === 1);
  const headline = !places
    ? t('online.void')
    : winners.length > 1
      ? t('online.tie', { names: winners.join(t('common.comma')) })
      : places[match.seat ?? -1] === 1
        ? t('outcomes.match.finished')
        : t('players.wins', { name: winners[0] });
  const exits = state.seats.flatMap(({ exit }, seat) => {
    if (!exit) return [];
    return seat === match.seat
      ? t(`online.ownExits.${exit}`)
      : t(`online.otherExits.${exit}`, { name: names[seat] });
  });
  return [headline, ...exits];
}

export const placingStyles = css`
  .placing {
    max-height: clamp(84px, 100dvh - 400px, 340px);
    padding: 4px 10px;
    overflow-y: auto;
    border-radius: 14px;
    background: var(--ground);
    text-align: start;
  }
  @media (min-width: 540px) and (max-height: 560px) {
    .placing {
      max-height: calc(100dvh - 210px);
    }
  }
  .placing .mine {
    color: var(--link);
  }
`;

function scoreOf(game: Game, seat: number): string {
  const { match, setup } = game;
  if (!match) return progressOf(game, seat);
  return 'wins' in setup.end && setup.end.wins > 1 ? '★'.repeat(match.wins[seat]) : '';
}

/** Every seat in the order of its place. It needs `memberListStyles` too. */
export function placing(match: MatchClient): TemplateResult {
  const { state, runner } = match;
  const badges = badgesOf(match);
  const places = state?.result?.places ?? [];
  const rows = [...places.entries()].sort(([, a], [, b]) => a - b);
  return html`<div class="placing" role="region" aria-label=${t('online.places')} tabindex="0">
    <ol class="members">
      ${rows.map(([seat, place]) => {
        const exit = state?.seats[seat].exit;
        return html`<li class=${seat === match.seat ? 'mine' : ''}>
          <span class="rank">${place}</span> ${badgeOf(badges[seat])}
          <small class="dim">${exit && t(`online.exits.${exit}`)}</small>
          <b>${runner.game && scoreOf(runner.game, seat)}</b>
        </li>`;
      })}
    </ol>
  </div>`;
}
