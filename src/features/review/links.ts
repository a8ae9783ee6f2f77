// The ways between a review's screens. The summary leads down to the walk, and the walk to a
// take-over. Steps within the walk replace its history entry, so Back always goes up.
import { html, type TemplateResult } from 'lit';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { makeReplayAddress } from '../../formats/links/address.ts';
import type { ReviewStep } from '../../formats/links/review-step.ts';
import { entryState, navigate, updateEntry } from '../../ui/history.ts';
import { glyph, icon } from '../../ui/icons.ts';
import { t } from '../../words/translate.ts';
import type { FoundGame } from './reviewed-game.ts';

const FILM = 'M4 6h16v12H4V6M10.5 9.5v5l4-2.5-4-2.5';
/** Noted in a history entry that follows the one of the screen above it. */
const FROM_ABOVE = 'fromAbove';
/** A replay that is opened at a move begins so many seconds before it. */
const RUN_UP = 3;

/** Without a step it is the summary's. */
export const addressOf = ({ route }: FoundGame, step?: ReviewStep): string =>
  makeReplayAddress({ ...route, step });

export function goDown(address: string): void {
  navigate(address);
  updateEntry({ view: FROM_ABOVE });
}

/** To another screen under the same one. */
export function goAcross(address: string): void {
  const { view } = entryState();
  navigate(address, 'replace');
  updateEntry({ view });
}

export function goUp(address: string): void {
  if (entryState().view === FROM_ABOVE) history.back();
  else navigate(address, 'replace');
}

/** For a link's click. One that asks for another tab or window is left to the browser. */
export const followBy =
  (go: (address: string) => void) =>
  (click: MouseEvent): void => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    go((click.currentTarget as HTMLAnchorElement).hash);
  };

interface SideLink {
  address: string;
  name: string;
  picture: TemplateResult;
  /** Shown beside the picture. */
  label?: string;
  go?: (address: string) => void;
}

const sideLink = ({ address, name, picture, label, go = navigate }: SideLink) =>
  html`<a
    class="button side ${label ? '' : 'icon'}"
    href=${address}
    aria-label=${name}
    title=${name}
    @click=${followBy(go)}
    >${picture}${label}</a
  >`;

export function replayLink({ route, played }: FoundGame, tick = 0, label?: string): unknown {
  if (!('replay' in played)) return null;
  const go = (address: string) => {
    navigate(address);
    updateEntry({ view: Math.max(0, Math.floor(tick / TICKS_PER_SECOND) - RUN_UP) });
  };
  const address = makeReplayAddress({ ...route, page: 'replay' });
  return sideLink({ address, name: t('review.watch'), picture: glyph(FILM), label, go });
}

export function otherSeatLink(
  { route, seat: own, badges }: FoundGame,
  seat: number,
  step?: ReviewStep,
  label?: string,
): unknown {
  if (badges.length < 2 || seat === own) return null;
  return sideLink({
    address: makeReplayAddress({ ...route, seat, step }),
    name: t('common.showSeatOf', { name: badges[seat].name }),
    picture: icon('hold'),
    label,
    go: (address) => navigate(address, 'replace'),
  });
}

export function labLink(game: FoundGame, move?: number, label?: string): unknown {
  const address = addressOf(game, { move, view: 'lab' });
  return sideLink({ address, name: t('common.openInLab'), picture: icon('lab'), label });
}
