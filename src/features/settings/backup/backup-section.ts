import { css, html } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { FormatError, orRefusal } from '../../../formats/problem.ts';
import { parseBackup } from '../../../formats/stored/backup.ts';
import { readFile } from '../../../formats/stored/json.ts';
import { parseReplayFile } from '../../../formats/stored/replay.ts';
import { inSlices } from '../../../runtime/in-slices.ts';
import * as backups from '../../../storage/backup/backup.ts';
import { askToPersist, isPersistent } from '../../../storage/persistence.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { fieldStyles, switchField } from '../../../ui/fields.ts';
import '../../../ui/modal-sheet.ts';
import { baseStyles } from '../../../ui/styles.ts';
import { progressStyles, workProgress } from '../../../ui/work-progress.ts';
import { showReplay } from '../../../widgets/open-screen.ts';
import { hasTetrioName, mayBeTetrio, sendToImport } from '../../../widgets/tetrio-files.ts';
import { describeProblem } from '../../../words/problems.ts';
import { t } from '../../../words/translate.ts';
import { exportBackup, STORAGE_FAILED, type Notice } from './export.ts';
import { countsByKind, planSummary, tableStyles } from './plan-summary.ts';
import './room-taken.ts';

const WORKING: Notice = { text: () => t('common.working') };

@customElement('backup-section')
export class BackupSection extends AppElement {
  static override styles = [
    baseStyles,
    fieldStyles,
    tableStyles,
    progressStyles,
    css`
      :host {
        scroll-margin: 16px;
      }
      p {
        overflow-wrap: anywhere;
      }
      p:empty {
        position: absolute;
      }
    `,
  ];

  @state() private notice?: Notice;
  @state() private preview?: { backup: backups.Backup; plan: backups.ImportPlan };
  @state() private choices: backups.ImportChoices = {};
  @state() private showsRoom = false;
  @state() private isPersistent = false;
  /** While a large file is being checked. */
  @state() private progress?: number;
  @query('[type=file]') private picker!: HTMLInputElement;

  #task = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.untilDisconnected(() => this.#task.abort());
    void isPersistent().then((isSo) => (this.isPersistent = isSo));
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Otherwise the browser leaves the app to show the file.
      event.preventDefault();
      if (event.type === 'drop') this.#open(event.dataTransfer.files);
    };
    document.addEventListener('dragover', onDrag, { signal: this.connection });
    document.addEventListener('drop', onDrag, { signal: this.connection });
  }

  /** One task at a time. */
  async #run(task: () => Promise<Notice | undefined>): Promise<void> {
    if (this.notice === WORKING) return;
    this.#task = new AbortController();
    this.notice = WORKING;
    this.preview = undefined;
    let notice: Notice | undefined;
    try {
      notice = await task();
    } catch (error) {
      if (error instanceof FormatError) {
        notice = { text: () => describeProblem(error.problem), isError: true };
      } else if (!this.#task.signal.aborted) throw error;
    } finally {
      this.notice = notice;
      this.progress = undefined;
    }
    await this.updateComplete;
    // A file can be dropped far from here.
    if (notice) this.scrollIntoView({ block: 'nearest' });
  }

  #open(files: FileList | null): void {
    const file = files?.item(0);
    if (file && hasTetrioName(file)) sendToImport(file);
    else if (file) void this.#run(() => this.#read(file));
    // So that choosing the same file again is a change.
    this.picker.value = '';
  }

  async #read(file: File): Promise<Notice | undefined> {
    const text = await readFile(file);
    // A folder, for one, cannot be read.
    if (text === null) return { text: () => t('backup.unreadable'), isError: true };
    const contents = orRefusal(() => parseBackup(text));
    if (contents instanceof FormatError) {
      if (contents.problem.code !== 'otherKind') throw contents;
      const replay = mayBeTetrio(text) ? undefined : parseReplayFile(text);
      if (!this.isConnected) return undefined;
      if (replay) showReplay(replay);
      else sendToImport(file);
      return undefined;
    }
    const { signal } = this.#task;
    const showProgress = (share: number) => (this.progress = share);
    const backup = await inSlices(backups.checkBackup(contents), signal, showProgress);
    const plan = await backups.planImport(backup);
    signal.throwIfAborted();
    this.choices = {};
    this.preview = { backup, plan };
    return undefined;
  }

  async #import(backup: backups.Backup): Promise<Notice> {
    if (!(await backups.importBackup(backup, this.choices))) return STORAGE_FAILED;
    void askToPersist();
    return { text: () => t('backup.imported') };
  }

  #renderPreview(backup: backups.Backup, plan: backups.ImportPlan) {
    const close = () => (this.preview = undefined);
    const offers = [
      {
        id: 'restoresDeleted',
        name: t('backup.restore'),
        about: countsByKind(plan.restorable),
        changes: plan.restorable,
      },
      {
        id: 'takesSettings',
        name: t('backup.takeSettings'),
        about: t('backup.takeSettingsAbout'),
        changes: plan.settings,
      },
    ] as const;
    const offered = offers.filter(({ changes }) => changes.length > 0);
    const doesAny = plan.changes.length > 0 || offered.some(({ id }) => this.choices[id]);
    return html`
      <modal-sheet .heading=${t('backup.preview')} @close=${close}>
        ${planSummary(plan, backup)}
        <p ?hidden=${plan.added.length + plan.removed.length + offered.length > 0}>
          ${t('backup.nothingNew')}
        </p>
        ${offered.map((offer) =>
          switchField(
            offer,
            this.choices[offer.id] ?? false,
            (isOn) => (this.choices = { ...this.choices, [offer.id]: isOn }),
          ),
        )}
        <div class="row">
          <button @click=${close}>${t('common.cancel')}</button>
          <button
            class="primary"
            ?disabled=${!doesAny}
            @click=${() => this.#run(() => this.#import(backup))}
          >
            ${t('backup.import')}
          </button>
        </div>
      </modal-sheet>
    `;
  }

  protected override render() {
    const { notice, preview } = this;
    return html`
      <section class="card stack" aria-labelledby="title">
        <h2 id="title">${t('backup.title')}</h2>
        <p class="dim">${t('backup.about')}</p>
        <p class="dim">${this.isPersistent ? t('backup.persistent') : t('common.mayBeCleared')}</p>
        <div class="row">
          <button @click=${() => this.#run(() => exportBackup(this.#task.signal))}>
            ${t('backup.export')}
          </button>
          <button @click=${() => this.picker.click()}>${t('backup.import')}</button>
        </div>
        <button class="quiet" @click=${() => (this.showsRoom = true)}>${t('backup.room')}</button>
        <input type="file" hidden @change=${() => this.#open(this.picker.files)} />
        <p role="status">${notice?.isError ? null : notice?.text()}</p>
        ${this.progress === undefined ? null : workProgress(this.progress, () => this.#task.abort())}
        ${notice?.isError && html`<p class="alert" role="alert">${notice.text()}</p>`}
      </section>
      ${preview && this.#renderPreview(preview.backup, preview.plan)}
      ${this.showsRoom ? html`<modal-sheet .heading=${t('backup.room')} @close=${() => (this.showsRoom = false)}><room-taken></room-taken></modal-sheet>` : null}
    `;
  }
}
