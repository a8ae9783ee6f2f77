import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { FormatError } from '../../formats/problem.ts';
import { orUnread } from '../../storage/errors.ts';
import { forgetImported, importedFiles, type ImportedFile } from '../../storage/imported-files.ts';
import type { ImportedControls } from '../../tetrio/controls.ts';
import type { ReplaySummary } from '../../tetrio/open.ts';
import { AppElement } from '../../ui/app-element.ts';
import { button, linkButton } from '../../ui/buttons.ts';
import '../../ui/delete-button.ts';
import { entryState, restoreScroll, updateEntry } from '../../ui/history.ts';
import '../../ui/modal-sheet.ts';
import { backLink, pageHeader } from '../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { progressStyles } from '../../ui/work-progress.ts';
import { takeSentToImport } from '../../widgets/tetrio-files.ts';
import { formatBytes, formatDate } from '../../words/format.ts';
import { describeProblem } from '../../words/problems.ts';
import { t } from '../../words/translate.ts';
import './controls-preview.ts';
import { MAX_BYTES, openFile, type OpenFile } from './opening.ts';
import { nameOfReplay, roundList, roundStyles } from './round-list.ts';

/** The file that this entry of the history was left on. */
function fileLeftOn(): ImportedFile | undefined {
  const { id, name } = Object(entryState().view) as Record<string, unknown>;
  return typeof id === 'string' && typeof name === 'string' ? { id, name } : undefined;
}

/** Opens a replay or a config of TETR.IO's, and leads to a round's review or to the handling. */
@customElement('import-screen')
export class ImportScreen extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    progressStyles,
    roundStyles,
    css`
      .card {
        gap: 14px;
        overflow-wrap: anywhere;
      }
      .round {
        gap: 6px;
      }
      .kept {
        display: flex;
        gap: 4px;
      }
      .kept > button {
        display: block;
        flex: 1;
        min-width: 0;
        overflow: hidden;
        text-align: start;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .row > button {
        padding-block: 6px;
      }
      [role='status']:empty {
        position: absolute;
      }
    `,
  ];

  @state() private source?: File | ImportedFile = takeSentToImport() ?? fileLeftOn();
  @state() private previewed?: ImportedControls;
  @state() private isApplied = false;
  @query('[type=file]') private picker!: HTMLInputElement;

  readonly #kept = new Task(this, {
    args: () => [],
    task: () => orUnread(importedFiles()),
    onError: reportIfFault,
  });

  readonly #opening = new Task(this, {
    args: () => [this.source],
    task: ([source], { signal }) => source && openFile(source, signal),
    onComplete: (file) => void this.#arrive(file),
    onError: reportIfFault,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.untilDisconnected(() => this.#opening.abort());
  }

  #open(source?: File | ImportedFile | null): void {
    this.source = source ?? undefined;
    this.isApplied = false;
    updateEntry({ view: undefined, scroll: 0 });
    scrollTo(0, 0);
    // So that choosing the same file again is a change.
    this.picker.value = '';
  }

  async #arrive(file?: OpenFile): Promise<void> {
    if (!file || !this.isConnected) return;
    const { id, name, opened } = file;
    if (opened.kind === 'config') return void (this.previewed = opened.controls);
    updateEntry({ view: { id, name } });
    void this.#kept.run();
    await this.updateComplete;
    restoreScroll();
  }

  async #forget({ id }: ImportedFile): Promise<void> {
    if (id === this.#opening.value?.id) this.#open();
    await forgetImported(id);
    await this.#kept.run();
  }

  protected override render() {
    const shown = this.#opening.render({
      pending: () => (this.source ? this.#renderProgress() : null),
      complete: (file) =>
        file?.opened.kind === 'replay' ? this.#renderReplay(file, file.opened) : null,
      error: (error) => (error instanceof FormatError ? this.#renderRefusal(error) : null),
    });
    return html`
      ${pageHeader(t('import.title'), backLink())}
      <div class="stack">
        <div role="status">${this.isApplied ? this.#renderApplied() : null}</div>
        ${shown} ${this.#renderPicker()} ${this.#renderKept()}
      </div>
      ${this.previewed && this.#renderPreview(this.previewed)}
    `;
  }

  #renderProgress() {
    return html`<div class="progress">
      <progress aria-label=${t('common.working')}></progress>
      ${button(t('common.cancel'), () => this.#open())}
    </div>`;
  }

  #renderRefusal({ problem }: FormatError) {
    const { source } = this;
    const canRetry = problem.code === 'unfetchedImporter' || problem.code === 'unreadStorage';
    return html`<div class="alert stack" role="alert">
      <p><strong>${source?.name}</strong></p>
      <p>${describeProblem(problem)}</p>
      ${canRetry ? button(t('import.retry'), () => void this.#opening.run()) : null}
    </div>`;
  }

  #renderApplied() {
    return html`<div class="card stack">
      <p>${t('import.applied')}</p>
      ${linkButton(t('tabs.settings'), '#/settings')}
    </div>`;
  }

  #renderReplay({ id, name, isKept }: OpenFile, replay: ReplaySummary) {
    const handlings = replay.handlings.map(({ name, controls }) =>
      button(t('import.useHandling', { name }), () => (this.previewed = controls)),
    );
    return html`
      <section class="card stack">
        <div>
          <h2>${nameOfReplay(replay)}</h2>
          <small class="dim">${replay.date ? `${formatDate(replay.date)} · ` : null}${name}</small>
        </div>
        ${isKept ? null : html`<p class="alert" role="alert">${t('import.unkept')}</p>`}
        ${roundList(id, replay)}
      </section>
      <div class="row" ?hidden=${handlings.length === 0}>${handlings}</div>
    `;
  }

  #renderPicker() {
    const isFirst = this.#opening.value?.opened.kind !== 'replay';
    // It has no `accept`, because iOS greys out every file of a type that it does not know.
    return html`
      <section class="card stack">
        <p ?hidden=${!isFirst}>${t('import.about')}</p>
        <button class=${isFirst ? 'primary' : ''} @click=${() => this.picker.click()}>
          ${t('import.pick')}
        </button>
        <input type="file" hidden @change=${() => this.#open(this.picker.files?.item(0))} />
        <small class="dim">${t('import.limits', { size: formatBytes(MAX_BYTES) })}</small>
      </section>
    `;
  }

  #renderKept() {
    const files = this.#kept.value ?? [];
    const row = (file: ImportedFile) =>
      html`<div class="kept">
        ${button(file.name, () => this.#open({ ...file }))}
        <delete-button .name=${file.name} @delete=${() => void this.#forget(file)}></delete-button>
      </div>`;
    return html`<section class="card stack" ?hidden=${files.length === 0}>
      <h2>${t('import.kept')}</h2>
      <div class="stack">${files.map(row)}</div>
    </section>`;
  }

  #renderPreview(controls: ImportedControls) {
    const close = () => (this.previewed = undefined);
    const applied = () => {
      close();
      this.isApplied = true;
      scrollTo(0, 0);
    };
    return html`<modal-sheet .heading=${t('import.preview')} @close=${close}>
      <controls-preview
        .controls=${controls}
        @cancel=${close}
        @applied=${applied}
      ></controls-preview>
    </modal-sheet>`;
  }
}
