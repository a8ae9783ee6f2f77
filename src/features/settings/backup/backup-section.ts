import { css, html } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { FormatError, orRefusal } from '../../../formats/problem.ts';
import { makeBackup, parseBackup } from '../../../formats/stored/backup.ts';
import { readFile } from '../../../formats/stored/json.ts';
import { parseReplayFile } from '../../../formats/stored/replay-file.ts';
import { DEFAULT_SETTINGS } from '../../../formats/stored/settings.ts';
import * as backups from '../../../storage/backup/backup.ts';
import { askToPersist } from '../../../storage/records.ts';
import { settings } from '../../../storage/settings.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { fieldStyles, switchField } from '../../../ui/fields.ts';
import { inSlices } from '../../../ui/in-slices.ts';
import '../../../ui/modal-sheet.ts';
import { saveFile } from '../../../ui/save-file.ts';
import { baseStyles } from '../../../ui/styles.ts';
import { common } from '../../../ui/words/common.ts';
import { describeProblem } from '../../../ui/words/problems.ts';
import { planStyles, planSummary } from './plan-summary.ts';
import { backupWords } from './words.ts';

/** The words are looked up late, since an import can change the language. */
type Notice = { text: () => string; isError?: true };

const WORKING: Notice = { text: () => backupWords().working };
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
  @query('[type=file]') private picker!: HTMLInputElement;

  override connectedCallback(): void {
    super.connectedCallback();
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
    const { connection } = this;
    this.notice = WORKING;
    this.preview = undefined;
    let notice: Notice | undefined;
    try {
      notice = await task();
    } catch (error) {
      if (error instanceof FormatError) {
        notice = { text: () => describeProblem(error.problem), isError: true };
      } else if (!connection.aborted) throw error;
    } finally {
      this.notice = notice;
    }
    await this.updateComplete;
    // A file can be dropped far from here.
    if (notice) this.scrollIntoView({ block: 'nearest' });
  }

  #sliced<T>(work: Generator<void, T>): Promise<T> {
    return inSlices(work, this.connection);
  }

  async #export(): Promise<Notice> {
    const entries = await backups.readEntries();
    if (!entries) return STORAGE_FAILED;
    const name = `ochimono-backup-${today()}.json`;
    await saveFile(name, await this.#sliced(makeBackup(entries)));
    return { text: () => backupWords().exported(name) };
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
      const { showReplay } = await import('../../replay/index.ts');
      if (this.isConnected) showReplay(replay);
      return undefined;
    }
    const backup = await this.#sliced(backups.checkEntries(entries));
    const plan = await backups.planImport(backup);
    if (!plan) return STORAGE_FAILED;
    this.takesSettings = hasUsualSettings();
    this.preview = { backup, plan };
    return undefined;
  }

  async #import(backup: backups.Backup): Promise<Notice> {
    if (!(await backups.importBackup(backup, this.takesSettings))) return STORAGE_FAILED;
    askToPersist();
    return { text: () => backupWords().imported };
  }

  #renderPreview(backup: backups.Backup, plan: backups.Plan) {
    const t = backupWords();
    const close = () => (this.preview = undefined);
    const added = [...plan].filter(([, counted]) => counted.added > 0).map(([name]) => name);
    const addsAny = added.some((name) => name !== 'settings' || this.takesSettings);
    return html`
      <modal-sheet .heading=${t.preview} @close=${close}>
        ${planSummary(plan, backup)}
        <p ?hidden=${added.length > 0}>${t.nothingNew}</p>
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
        <div class="row">
          <button @click=${() => this.#run(() => this.#export())}>${t.export}</button>
          <button @click=${() => this.picker.click()}>${t.import}</button>
        </div>
        <input type="file" hidden @change=${() => this.#open(this.picker.files)} />
        <p role="status">${notice?.isError ? null : notice?.text()}</p>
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
