import { css, html, type TemplateResult } from 'lit';
import { t } from '../words/translate.ts';

export const progressStyles = css`
  .progress {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .progress progress {
    flex: 1;
    min-width: 0;
  }
`;

/** How far long work has come, with a way to stop it. It needs `progressStyles`. */
export const workProgress = (share: number, cancel: () => void): TemplateResult => html`
  <div class="progress">
    <progress aria-label=${t('common.working')} .value=${share}></progress>
    <button @click=${cancel}>${t('common.cancel')}</button>
  </div>
`;
