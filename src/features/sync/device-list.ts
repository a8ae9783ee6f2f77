import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MAX_DEVICE_NAME_LENGTH } from '../../formats/sync/notes.ts';
import { failureOf } from '../../sync/failure.ts';
import type { Device, View } from '../../sync/view.ts';
import { AppElement } from '../../ui/app-element.ts';
import { button } from '../../ui/buttons.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { Attempt } from '../../widgets/attempt.ts';
import { formatBytes, formatDateTime } from '../../words/format.ts';
import { t } from '../../words/translate.ts';
import { MenuSheets } from '../play/index.ts';
import { describeError } from './failures.ts';
import { news, sync } from './own-sync.ts';
import { describeProgress, longProgress } from './status-line.ts';
import { syncStyles } from './styles.ts';

/** The player's devices, and the room that they take at the server. */
@customElement('device-list')
export class DeviceList extends AppElement {
  static override styles = [
    syncStyles,
    css`
      section.card {
        gap: 4px;
      }
    `,
  ];

  @property({ attribute: false }) view!: View;
  readonly #attempt = new Attempt(describeError);
  readonly #sheets = new MenuSheets();

  /** It is asked again only after something has moved, so a run with nothing new stays one request. */
  readonly #survey = new Task(this, {
    args: () => [this.view.devices.length, this.view.recoveryCode, !sync.progress, sync.failure],
    task: () => sync.survey().catch((error: unknown) => void failureOf(error)),
    onError: reportIfFault,
  });

  #askToRemove({ id, name }: Device): void {
    this.#sheets.ask({
      heading: t('sync.removeAsk', { name }),
      detail: t('sync.removeAbout'),
      yes: t('sync.remove'),
      confirmed: () => {
        news.value = undefined;
        void this.#attempt.run(() => sync.remove(id));
      },
    });
  }

  #askForName({ name }: Device): void {
    const rename = (event: SubmitEvent & { target: HTMLFormElement }) => {
      event.preventDefault();
      const typed = event.target.querySelector('input')?.value.trim();
      this.#sheets.close();
      if (typed) void this.#attempt.run(() => sync.rename(typed));
    };
    this.#sheets.open(
      () => t('sync.rename'),
      () =>
        html`<form class="stack" @submit=${rename}>
          <label class="dim" for="name">${t('sync.deviceName')}</label>
          <input id="name" autocomplete="off" maxlength=${MAX_DEVICE_NAME_LENGTH} .value=${name} />
          <button class="primary">${t('sync.saveName')}</button>
        </form>`,
    );
  }

  protected override render() {
    const room = this.#survey.value;
    const { host } = new URL(this.view.server);
    const used =
      room &&
      t('sync.room', { used: formatBytes(room.bytes), limit: formatBytes(room.limit), host });
    return html`
      <section class="card stack">
        <h2>${t('sync.devices')}</h2>
        <ul class="list">
          ${this.view.devices.map((device) => this.#renderDevice(device))}
        </ul>
        ${this.#attempt.renderFailure()}
        <small class="dim">${used ?? host}</small>
      </section>
      ${this.#sheets.render()}
    `;
  }

  #renderDevice(device: Device) {
    const { name, isOwn, isBeingRemoved } = device;
    const remove = html`<button
      aria-label="${t('sync.remove')}${t('common.comma')}${name}"
      aria-disabled=${isBeingRemoved}
      @click=${() => isBeingRemoved || this.#askToRemove(device)}
    >
      ${t('sync.remove')}
    </button>`;
    return html`<li>
      <div><b>${name}</b> <small class="dim">${this.#describe(device)}</small></div>
      ${isOwn ? button(t('sync.rename'), () => this.#askForName(device)) : remove}
    </li>`;
  }

  #describe(device: Device): string {
    if (device.isOwn) return t('sync.thisDevice');
    if (device.isBeingRemoved) {
      const progress = longProgress(sync);
      return `${t('sync.beingRemoved')} ${progress ? describeProgress(progress) : ''}`;
    }
    const survey = this.#survey.value;
    const seenAt = survey?.seenAt(device);
    if (seenAt) return t('sync.lastSeen', { date: formatDateTime(seenAt) });
    return survey ? t('sync.notSeen') : '';
  }
}
