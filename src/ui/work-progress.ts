import { css, html, type TemplateResult } from 'lit';
import { common } from './words/common.ts';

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
    <progress aria-label=${common().working} .value=${share}></progress>
    <button @click=${cancel}>${common().cancel}</button>
  </div>
`;
