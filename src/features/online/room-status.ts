// What the lobby and a match's result both end with.
import { html, type TemplateResult } from 'lit';
import { icon } from '../../ui/icons.ts';
import { t } from '../../words/translate.ts';
import type { Seating } from './seating.ts';

function awaited({ view }: Seating) {
  const { delay } = view;
  if (view.isClosed) return 'closed';
  if (delay === 'connecting' || delay === 'noRelay') return 'relay';
  if (!view.hasRival) return 'invited';
  if (!view.isRivalHere) return 'absent';
  if (view.isReady) return 'rival';
  return view.isRivalReady ? 'you' : 'both';
}

export function roomStatus(seating: Seating): TemplateResult {
  const { watchers } = seating.view;
  const facts = [
    t(`online.awaited.${awaited(seating)}`),
    watchers > 0 && t('online.watching', { count: watchers }),
  ];
  return html`<p class="dim" role="status">${facts.filter(Boolean).join(' · ')}</p>`;
}

export function readyButton(seating: Seating, label: string): TemplateResult {
  const { isReady } = seating.view;
  return html`<button
    class=${isReady ? '' : 'primary'}
    data-start
    aria-pressed=${isReady}
    @click=${() => seating.change((room) => room.setReady(!isReady))}
  >
    ${isReady ? icon('tick') : null} ${label}
  </button>`;
}
