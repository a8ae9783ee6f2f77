import { css, html, type TemplateResult } from 'lit';
import type { Progress } from '../../sync/exchange.ts';
import type { Sync } from '../../sync/sync.ts';
import { formatDateTime } from '../../words/format.ts';
import { t } from '../../words/translate.ts';
import { describeFailure } from './failures.ts';

/** Progress that is worth showing. Whatever fits into one request is over before it could be read. */
export const longProgress = ({ progress }: Sync): Progress | undefined =>
  progress && progress.done < progress.total ? progress : undefined;

export const describeProgress = (progress: Progress): string =>
  t(progress.isSending ? 'sync.sending' : 'sync.takingIn', progress);

function statusOf(sync: Sync): { text: string; look: 'idle' | 'busy' | 'good' | 'failed' } {
  const { view, failure } = sync;
  const progress = longProgress(sync);
  if (view && view.status !== 'on') return { text: t('sync.isOff'), look: 'idle' };
  if (progress) return { text: describeProgress(progress), look: 'busy' };
  const last = view?.syncedAt && t('sync.lastSynced', { time: formatDateTime(view.syncedAt) });
  if (!failure || failure === 'otherTab')
    return last ? { text: last, look: 'good' } : { text: t('sync.syncing'), look: 'busy' };
  const why = failure === 'unreachable' ? t('sync.cutOff') : describeFailure(failure);
  return { text: `${why} ${last || ''}`, look: 'failed' };
}

/** When sync last succeeded, or why it has not. Times and counts change too often to be announced. */
export function statusLine(sync: Sync): TemplateResult {
  const { text, look } = statusOf(sync);
  const progress = longProgress(sync);
  const isNews = look === 'failed' || look === 'idle';
  return html`
    <p class="status ${look}" role="status" aria-live=${isNews ? 'polite' : 'off'}>${text}</p>
    ${progress && html`<span class="meter" style="--share: ${progress.done / progress.total}"></span>`}
  `;
}

export const statusStyles = css`
  .status {
    display: flex;
    align-items: baseline;
    gap: 10px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .status::before {
    flex: none;
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
    background: var(--light, var(--dim));
    content: '';
  }
  .busy {
    --light: var(--caution);
  }
  .good {
    --light: var(--good);
  }
  .failed {
    --light: var(--warning);
  }
`;
