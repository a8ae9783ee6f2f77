import { css, html } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { FormatError, orRefusal } from '../../../formats/problem.ts';
import { makeBackup, parseBackup } from '../../../formats/stored/backup.ts';
import { readFile } from '../../../formats/stored/json.ts';
import { parseReplayFile } from '../../../formats/stored/replay-file.ts';
import { DEFAULT_SETTINGS } from '../../../formats/stored/settings.ts';
import * as backups from '../../../storage/backup/backup.ts';
import { askToPersist } from '../../../storage/persistence.ts';
import { settings } from '../../../storage/settings.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { fieldStyles, switchField } from '../../../ui/fields.ts';
import { inSlices } from '../../../ui/in-slices.ts';
import { showReplay } from '../../../ui/show-replay.ts';
import '../../../ui/modal-sheet.ts';
import { saveFile } from '../../../ui/save-file.ts';
import { baseStyles } from '../../../ui/styles.ts';
import { common } from '../../../ui/words/common.ts';
import { describeProblem } from '../../../ui/words/problems.ts';
import { progressStyles, workProgress } from '../../../ui/work-progress.ts';
import { forkChoice, forkStyles } from './fork-choice.ts';
import { planStyles, planSummary } from './plan-summary.ts';
import { backupWords } from './words.ts';

/** The words are looked up late, since an import can change the language. */
type Notice = { text: () => string; isError?: true };

const WORKING: Notice = { text: () => common().working };
const STORAGE_FAILED: Notice = { text: () => backupWords().storageFailed, isError: true };

/** Whether taking a backup's settings would cost the player none of their own. */
function hasUsualSettings(): boolean {
  const { seen, modes } = DEFAULT_SETTINGS;
  return JSON.stringify({ ...settings.value, seen, modes }) === JSON.stringify(DEFAULT_SETTINGS);
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

@customElement('backup-section')
export class BackupSection extends AppElement {
  static override styles = [
    baseStyles,
    fieldStyles,
    planStyles,
    forkStyles,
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
  @state() private preview?: { backup: backups.Backup; plan: backups.Plan };
  @state() private takesSettings = false;
  @state() private takenSlots = new Set<string>();
  /** While a large file is being checked. */
  @state() private progress?: number;
  @query('[type=file]') private picker!: HTMLInputElement;

  #task = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.untilDisconnected(() => this.#task.abort());
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Otherwise the browser leaves the app to show the file.
      event.preventDefault();
      if (event.type === 'drop') this.#open(event.dataTransfer.files);
    };
    addEventListener('dragover', onDrag, { signal: this.connection });
    addEventListener('drop', onDrag, { signal: this.connection });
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

  async #export(): Promise<Notice> {
    const entries = await backups.readEntries();
    if (!entries) return STORAGE_FAILED;
    const files = await inSlices(makeBackup(entries), this.#task.signal);
    const names = files.map(
      (_, at) => `ochimono-backup-${today()}${at > 0 ? `-${at + 1}` : ''}.json`,
    );
    for (const [at, file] of files.entries()) await saveFile(names[at], file);
    const text = () => {
      const t = backupWords();
      return [t.exported(names[0]), ...(files.length > 1 ? [t.divided(files.length)] : [])].join(
        ' ',
      );
    };
    return { text };
  }

  #open(files: FileList | null): void {
    const file = files?.item(0);
    if (file) void this.#run(() => this.#read(file));
    // So that choosing the same file again is a change.
    this.picker.value = '';
  }

  async #read(file: File): Promise<Notice | undefined> {
    const text = await readFile(file);
    // A folder, for one, cannot be read.
    if (text === null) return { text: () => backupWords().unreadable, isError: true };
    const entries = orRefusal(() => parseBackup(text));
    if (entries instanceof FormatError) {
      if (entries.problem.code !== 'otherKind') throw entries;
      const replay = parseReplayFile(text);
      if (this.isConnected) showReplay(replay);
      return undefined;
    }
    const { signal } = this.#task;
    const showProgress = (share: number) => (this.progress = share);
    const backup = await inSlices(backups.checkEntries(entries), signal, showProgress);
    const plan = await backups.planImport(backup);
    signal.throwIfAborted();
    if (!plan) return STORAGE_FAILED;
    this.takesSettings = hasUsualSettings();
    this.takenSlots = new Set();
    this.preview = { backup, plan };
    return undefined;
  }

  async #import(backup: backups.Backup): Promise<Notice> {
    const { takesSettings, takenSlots } = this;
    if (!(await backups.importBackup(backup, { takesSettings, takenSlots }))) return STORAGE_FAILED;
    void askToPersist();
    return { text: () => backupWords().imported };
  }

  #renderPreview(backup: backups.Backup, plan: backups.Plan) {
    const t = backupWords();
    const close = () => (this.preview = undefined);
    const added = [...plan.counts].filter(([, counted]) => counted.added > 0).map(([name]) => name);
    const addsAny =
      this.takenSlots.size > 0 || added.some((name) => name !== 'settings' || this.takesSettings);
    const forks = plan.forks.map((fork) =>
      forkChoice(fork, this.takenSlots.has(fork.slot), (isTaken) => {
        const others = [...this.takenSlots].filter((slot) => slot !== fork.slot);
        this.takenSlots = new Set(isTaken ? [...others, fork.slot] : others);
      }),
    );
    return html`
      <modal-sheet .heading=${t.preview} @close=${close}>
        ${planSummary(plan, backup)} ${forks}
        <p ?hidden=${added.length + forks.length > 0}>${t.nothingNew}</p>
        ${added.includes('settings') ? switchField({ id: 'settings', name: t.takeSettings }, this.takesSettings, (isOn) => (this.takesSettings = isOn)) : null}
        <div class="row">
          <button @click=${close}>${common().cancel}</button>
          <button
            class="primary"
            ?disabled=${!addsAny}
            @click=${() => this.#run(() => this.#import(backup))}
          >
            ${t.import}
          </button>
        </div>
      </modal-sheet>
    `;
  }

  protected override render() {
    const t = backupWords();
    const { notice, preview } = this;
    return html`
      <section class="card stack" aria-labelledby="title">
        <h2 id="title">${t.title}</h2>
        <p class="dim">${t.about}</p>
        <p class="dim">${common().mayBeCleared}</p>
        <div class="row">
          <button @click=${() => this.#run(() => this.#export())}>${t.export}</button>
          <button @click=${() => this.picker.click()}>${t.import}</button>
        </div>
        <input type="file" hidden @change=${() => this.#open(this.picker.files)} />
        <p role="status">${notice?.isError ? null : notice?.text()}</p>
        ${this.progress === undefined ? null : workProgress(this.progress, () => this.#task.abort())}
        ${notice?.isError && html`<p class="alert" role="alert">${notice.text()}</p>`}
      </section>
      ${preview && this.#renderPreview(preview.backup, preview.plan)}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'backup-section': BackupSection;
  }
}
