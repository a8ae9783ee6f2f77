// What the lobby and a match's result both end with.
import { html, type TemplateResult } from 'lit';
import { icon } from '../../ui/icons.ts';
import type { Seating } from './seating.ts';
import { onlineWords } from './words.ts';

function awaited({ room: { view }, connectionWatch: { delay } }: Seating) {
  if (view.isClosed) return 'closed';
  if (delay === 'connecting' || delay === 'noRelay') return 'relay';
  if (!view.hasRival) return 'invited';
  if (!view.isRivalHere) return 'absent';
  if (view.isReady) return 'rival';
  return view.isRivalReady ? 'you' : 'both';
}

export function roomStatus(seating: Seating): TemplateResult {
  const [t, { watchers }] = [onlineWords(), seating.room.view];
  const facts = [t.awaited[awaited(seating)], watchers > 0 && t.watching(watchers)];
  return html`<p class="dim" role="status">${facts.filter(Boolean).join(' · ')}</p>`;
}

export function readyButton(seating: Seating, label: string): TemplateResult {
  const { isReady } = seating.room.view;
  return html`<button
    class=${isReady ? '' : 'primary'}
    data-start
    aria-pressed=${isReady}
    @click=${() => seating.change((room) => room.setReady(!isReady))}
  >
    ${isReady ? icon('tick') : null} ${label}
  </button>`;
}
