// A match's waits and its result in words, for its players and for those who watch.
import { css, html, type TemplateResult } from 'lit';
import { badgeOf } from '../../../components/faces.ts';
import { progressOf } from '../../../components/well-crowd.ts';
import type { MatchClient } from '../../../online/match-client.ts';
import { placedVariant } from '../../../online/result.ts';
import { describeExits } from '../../../words/players.ts';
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
  const { head, state } = match;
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
  return [headline, ...describeExits(placedVariant(head, state), names)];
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
  .placing .mine {
    color: var(--link);
  }
`;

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
          <b>${runner.game && !runner.game.match ? progressOf(runner.game, seat) : null}</b>
        </li>`;
      })}
    </ol>
  </div>`;
}
