import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Board } from '../../engine/setup.ts';
import { makeLabAddress } from '../../formats/links/address.ts';
import { EXPORTS } from '../../formats/links/write.ts';
import { FormatError, orRefusal } from '../../formats/problem.ts';
import { choiceButtons } from '../../ui/choices.ts';
import { formatNumber } from '../../ui/format.ts';
import { saveFile } from '../../ui/save-file.ts';
import '../../ui/share-button.ts';
import { describeProblem } from '../../ui/words/problems.ts';
import { chainOf } from './board-playback.ts';
import { painted } from './edits.ts';
import { pictureOf } from './picture.ts';
import { SheetElement } from './sheet-element.ts';
import { labWords } from './words.ts';

type Format = keyof ReturnType<typeof labWords>['formats'];

/** Writes the page out, as it was before any run, in the format that is chosen. */
@customElement('export-sheet')
export class ExportSheet extends SheetElement {
  @state() private format: Format = 'link';

  get #unrun(): Board {
    const { board, piece } = this.bench.page;
    return painted(this.game, board, piece);
  }

  get #summary(): string {
    const links = chainOf(this.game, this.#unrun);
    const points = links.reduce((sum, link) => sum + link.points, 0);
    return links.length > 0 ? labWords().summary(links.length, formatNumber(points)) : '';
  }

  #write(): string {
    const { study, pageIndex } = this.bench;
    const other = EXPORTS.find(({ name }) => name === this.format);
    return other
      ? other.make(study, pageIndex)
      : new URL(makeLabAddress(this.game, this.#unrun, this.bench.options), location.href).href;
  }

  async #savePicture(): Promise<void> {
    const picture = await pictureOf(this.game, this.#unrun);
    if (picture) await saveFile(`ochimono-${this.game}.png`, picture);
  }

  protected override render() {
    const t = labWords();
    const others = EXPORTS.filter(({ games }) => games.includes(this.game));
    const formats: Format[] = ['link', ...others.map(({ name }) => name)];
    return html`
      <div class="row">
        ${choiceButtons({ values: formats, chosen: this.format, nameOf: (format) => t.formats[format], choose: (format) => (this.format = format) })}
      </div>
      ${this.#renderWritten()}
      <button @click=${() => void this.#savePicture()}>${t.picture}</button>
    `;
  }

  #renderWritten() {
    const written = orRefusal(() => this.#write());
    if (written instanceof FormatError)
      return html`<p class="alert" role="alert">${describeProblem(written.problem)}</p>`;
    const summary = this.#summary;
    // A link must work as an address, so only board text has the summary in it.
    const isLink = this.format !== 'text';
    const text = isLink || !summary ? written : `${written}\n${summary}`;
    return html`
      <textarea
        readonly
        rows="5"
        aria-label=${labWords().formats[this.format]}
        .value=${text}
      ></textarea>
      <p class="dim" ?hidden=${!isLink || !summary}>${summary}</p>
      <share-button .content=${isLink ? { text: summary, url: text } : { text }}></share-button>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'export-sheet': ExportSheet;
  }
}
