import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { t } from '../../words/translate.ts';
import { schedule, sync } from './own-sync.ts';
import { describeProgress, longProgress } from './status-line.ts';

function noticeNow(): string | undefined {
  const { view, failure, result } = sync;
  if (view?.status === 'removed') return t('sync.notices.removed');
  if (view?.status !== 'on') return undefined;
  const progress = longProgress(sync);
  if (progress && !progress.isSending) return describeProgress(progress);
  if (failure === 'noVault' || result.candidates.length > 0 || view.isSplit)
    return t('sync.notices.question');
  if (result.full) return t('sync.notices.full');
  return view.syncedAt && !view.isCodeKept ? t('sync.notices.code') : undefined;
}

/**
 * Home has this around the words beside its title, and it takes their place when sync needs the player.
 * So it moves nothing, and until sync has been loaded it is just those words.
 */
@customElement('sync-notice')
export class SyncNotice extends AppElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      a.button {
        flex: 1 1 5em;
        align-self: center;
        max-width: max-content;
        margin: 0 -4px 0 6px;
        padding: 0 10px;
        color: var(--link);
        font-size: clamp(0.7rem, 3.4vw, 0.875rem);
        font-variant-numeric: tabular-nums;
        line-height: 1.15;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    schedule.onLook();
  }

  protected override render() {
    const notice = noticeNow();
    return notice ? html`<a class="button" href="#/sync">${notice}</a>` : html`<slot></slot>`;
  }
}
