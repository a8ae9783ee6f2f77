import { css, html, type TemplateResult } from 'lit';
import { FormatError } from '../../../formats/problem.ts';
import { describeProblem } from '../../../words/problems.ts';
import { t } from '../../../words/translate.ts';

export const coverStyles = css`
  .cover {
    position: fixed;
    z-index: 2;
    inset: 0;
    display: grid;
    place-items: center;
    padding: 8px;
    overflow-y: auto;
    background: #0c0a1a73;
  }
  .cover > .card {
    width: min(340px, 100%);
    text-align: center;
  }
  /* Most exercises are ready before it shows. */
  .cover.waiting {
    animation: wait 0.4s step-end;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
`;

/** A card over the whole play screen. It needs `coverStyles`. */
export const cover = (content: unknown, look = ''): TemplateResult =>
  html`<div class="cover ${look}"><section class="card stack">${content}</section></div>`;

export const wayOut = (address: string): TemplateResult =>
  html`<a class="button" href=${address} data-leave>${t('drills.allTraining')}</a>`;

export const waitingCover = (exit: string): TemplateResult =>
  cover([html`<p role="status">${t('drills.making')}</p>`, wayOut(exit)], 'waiting');

export const failureCover = (error: unknown, exit: string): TemplateResult =>
  cover([
    html`<p role="alert">
      ${error instanceof FormatError ? describeProblem(error.problem) : t('drills.notMade')}
    </p>`,
    wayOut(exit),
  ]);
