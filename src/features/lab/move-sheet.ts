import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MAX_COMMENT } from '../../formats/study.ts';
import { t } from '../../words/translate.ts';
import { SheetElement } from './sheet-element.ts';
import { forkOf, pagesAhead, promoted, withoutBranch, type Changed } from './tree.ts';

/** The comment on the page on show, and what can be done with its branch. */
@customElement('move-sheet')
export class MoveSheet extends SheetElement {
  protected override render() {
    const { bench } = this;
    const { study, at, page } = bench;
    // The moves of a review are the game's own, and it is not worked out twice.
    const isReviewed = [at, ...pagesAhead(study.pages, at)].some(
      (index) => study.pages[index].value !== undefined,
    );
    const comment = ({ target }: Event) =>
      bench.annotate(at, { comment: (target as HTMLTextAreaElement).value }, this);
    const reshape = (change: (pages: typeof study.pages, at: number) => Changed) => () => {
      bench.reshape(change);
      this.done();
    };
    return html`
      <textarea
        style="font-family: inherit; word-break: normal"
        rows="4"
        maxlength=${MAX_COMMENT}
        aria-label=${t('lab.comment')}
        placeholder=${t('lab.comment')}
        .value=${page.comment}
        @input=${comment}
      ></textarea>
      <div class="row">
        <button ?hidden=${forkOf(study.pages, at) === undefined} @click=${reshape(promoted)}>
          ${t('lab.promote')}
        </button>
        <button ?hidden=${at === 0 || isReviewed} @click=${reshape(withoutBranch)}>
          ${t('lab.deleteFromHere')}
        </button>
      </div>
      <button class="primary" @click=${() => this.done()}>${t('lab.done')}</button>
    `;
  }
}
