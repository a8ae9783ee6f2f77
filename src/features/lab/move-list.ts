import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Study } from '../../formats/study.ts';
import { AppElement } from '../../ui/app-element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { gradeStyles } from '../../widgets/board-marks.ts';
import { t } from '../../words/translate.ts';
import { moveNumber, pageName, resultName, SIGNS } from './move-names.ts';
import { isMove } from './position.ts';
import { outlineOf, type Listed } from './tree.ts';

/** A long study shows the block of moves that the page is in, and one on either side. */
const BLOCK = 60;
const DEEPEST_INDENT = 6;
const COMMENT_SHOWN = 40;

const outlines = new WeakMap<Study['pages'], Listed[]>();

/** A study's moves, with its branches set in. It fires `go` with the page that is tapped. */
@customElement('move-list')
export class MoveList extends AppElement {
  static override styles = [
    baseStyles,
    gradeStyles,
    css`
      :host {
        position: relative;
        display: block;
        overflow-y: auto;
        overscroll-behavior: contain;
      }
      .line {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        margin-left: calc(var(--indent) * 0.8em);
      }
      .side {
        box-shadow: inset 2px 0 var(--chip);
      }
      button {
        gap: 0.3em;
        padding: 0 0.45em;
        border-radius: 10px;
        background: none;
        box-shadow: none;
        color: var(--grade, var(--ink));
        outline-offset: -3px;
      }
      @media (pointer: fine) {
        button {
          min-height: 30px;
        }
      }
      small {
        color: var(--dim);
        font-weight: 400;
        overflow-wrap: anywhere;
      }
      [aria-current] small {
        color: inherit;
      }
    `,
  ];

  @property({ attribute: false }) study!: Study;
  @property({ type: Number }) at = 0;

  protected override render() {
    const { pages } = this.study;
    const outline = outlines.get(pages) ?? outlineOf(pages);
    outlines.set(pages, outline);
    const block = Math.floor(outline.findIndex(({ at }) => at === this.at) / BLOCK);
    const [from, to] = [Math.max(0, block - 1) * BLOCK, (block + 2) * BLOCK];
    const rows: Listed[][] = [];
    for (const listed of outline.slice(from, to)) {
      if (listed.beginsRow || rows.length === 0) rows.push([]);
      rows[rows.length - 1].push(listed);
    }
    const more = (label: string, listed?: Listed) =>
      listed && html`<button class="quiet" @click=${() => this.#go(listed.at)}>${label}</button>`;
    return html`
      <div role="group" aria-label=${t('lab.moves')}>
        ${more(t('lab.earlier'), from > 0 ? outline[from - 1] : undefined)}
        ${rows.map(
          (row) =>
            html`<div
              class="line ${row[0].indent > 0 ? 'side' : ''}"
              style="--indent: ${Math.min(row[0].indent, DEEPEST_INDENT)}"
            >
              ${repeat(
                row,
                ({ at }) => at,
                ({ at }) => this.#renderPage(at),
              )}
            </div>`,
        )}
        ${more(t('lab.later'), outline.at(to))}
      </div>
    `;
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => this.updated()).observe(this);
  }

  /** Scrolls the list alone. `scrollIntoView` would move the screen around it too. */
  protected override updated(): void {
    const current = this.renderRoot.querySelector<HTMLElement>('[aria-current]');
    if (!current) return;
    const { offsetTop, offsetHeight } = current;
    const isInView =
      offsetTop >= this.scrollTop && offsetTop + offsetHeight <= this.scrollTop + this.clientHeight;
    if (!isInView)
      this.scrollTop =
        offsetTop -
        Math.max(0, Math.floor((this.clientHeight / offsetHeight - 1) / 2)) * offsetHeight;
  }

  #go(at: number): void {
    this.dispatchEvent(new CustomEvent<number>('go', { detail: at }));
  }

  #renderPage(at: number) {
    const { study } = this;
    const page = study.pages[at];
    const { mark, comment } = page;
    const isNewComment = comment !== '' && (at === 0 || comment !== study.pages[at - 1].comment);
    const reason = mark && mark.reason !== 'bigClear' && t(`review.titles.${mark.reason}`);
    const shortComment =
      comment.length > COMMENT_SHOWN ? `${comment.slice(0, COMMENT_SHOWN)}…` : comment;
    const notes = [resultName(study, page), reason, isNewComment && shortComment].filter(Boolean);
    return html`<button
      class=${mark?.grade ?? ''}
      aria-current=${ifDefined(at === this.at ? 'step' : undefined)}
      @click=${() => this.#go(at)}
    >
      ${isMove(study, page) ? html`<small>${moveNumber(study, at)}</small>` : null}
      ${pageName(study, page).replace(' ', '\u00a0')}${mark && SIGNS[mark.grade] && `\u00a0${SIGNS[mark.grade]}`}
      ${notes.length > 0 ? html`<small>· ${notes.join(' · ')}</small>` : null}
    </button>`;
  }
}
