import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MODES } from '../../catalogue/catalogue.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { LIVE_FIGURES } from '../../formats/stored/settings.ts';
import { settings } from '../../storage/settings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { choiceButtons, gameButtons } from '../../ui/choices.ts';
import { fieldStyles } from '../../ui/fields.ts';
import '../../ui/modal-sheet.ts';
import '../../ui/relay-field.ts';
import { baseStyles } from '../../ui/styles.ts';
import { common } from '../../ui/words/common.ts';
import { DEVICES, type Device } from './binding-list.ts';
import './seat-settings.ts';
import { handlingControls, settingControl } from './setting-controls.ts';
import './trial-well.ts';
import { settingsWords } from './words.ts';

const SECTIONS = [
  ['look', ['language', 'theme', 'motion', 'ghost', 'marks', 'highContrast']],
  ['sound', ['volume', 'vibration']],
  ['touch', ['sensitivity', 'swapTapSides', 'buttons', 'oneHanded']],
  [
    'play',
    ['dasCut', 'dropGuard', 'shortCountdown', 'tapToRestart', 'restartOnFault', 'showTrigger'],
  ],
  ['figures', LIVE_FIGURES],
] as const;

function section(name: keyof ReturnType<typeof settingsWords>['sections'], content: unknown) {
  return html`
    <section class="card stack">
      <h2>${settingsWords().sections[name]}</h2>
      ${content}
    </section>
  `;
}

/** Every setting, applied as it is changed. */
@customElement('settings-form')
export class SettingsForm extends AppElement {
  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      :host {
        display: grid;
        gap: 12px;
        container-type: inline-size;
      }
      .card {
        gap: 14px;
        padding: 16px clamp(12px, 4cqw, 20px);
      }
      .row > button {
        flex: 1;
        min-width: max-content;
        padding: 0 6px;
      }
      .handling,
      .trial {
        display: grid;
        align-items: center;
        gap: 14px;
      }
      .trial {
        grid-template-columns: 110px 1fr;
      }
      trial-well {
        aspect-ratio: 1 / 2;
      }
      @container (min-width: 21.25rem) {
        .handling {
          grid-template-columns: 1fr min(30cqw, 160px);
          align-items: start;
          gap: 3.5cqw;
        }
        .trial {
          grid-template-columns: 1fr;
          gap: 6px;
          font-size: 0.9rem;
          text-align: center;
        }
      }
      modal-sheet {
        --sheet-width: 400px;
      }
    `,
  ];

  /** The game whose handling is on show. */
  @property() game: GameName = GAME_NAMES[0];
  @state() private device: Device = 'keys';
  @state() private isConfirming = false;
  @state() private showsSeats = false;

  protected override render() {
    const t = settingsWords();
    const controls = html`
      <div class="row">
        ${choiceButtons({ values: DEVICES, chosen: this.device, nameOf: (device) => t.devices[device], choose: (device) => (this.device = device) })}
      </div>
      <binding-list .device=${this.device}></binding-list>
    `;
    return html`
      ${section('handling', this.#renderHandling())}
      ${SECTIONS.map(([name, members]) => section(name, members.map(settingControl)))}
      ${section('controls', controls)} ${section('people', this.#renderPeople())}
      <button @click=${() => (this.isConfirming = true)}>${t.reset}</button>
      ${this.isConfirming ? this.#renderConfirmation() : null}
    `;
  }

  #renderHandling() {
    const t = settingsWords();
    return html`
      <div class="row">${gameButtons(this.game, (game) => (this.game = game))}</div>
      <div class="handling">
        <div class="stack">${handlingControls(this.game)}</div>
        <div class="trial">
          <trial-well
            role="application"
            aria-label=${t.tryIt}
            aria-describedby="trial-about"
            .game=${this.game}
          ></trial-well>
          <p>
            <strong>${t.tryIt}</strong>
            <small class="dim" id="trial-about">${t.tryItAbout}</small>
          </p>
        </div>
      </div>
      <small
        class="dim"
        ?hidden=${!Object.values(MODES[this.game]).some(({ handling }) => handling)}
        >${t.classicIsFixed}</small
      >
    `;
  }

  #renderPeople() {
    const t = settingsWords();
    const close = () => (this.showsSeats = false);
    const seats = html`<modal-sheet heading=${t.seatControls} @close=${close}>
      <seat-settings .game=${this.game}></seat-settings>
    </modal-sheet>`;
    return html`
      <button @click=${() => (this.showsSeats = true)}>${t.seatControls}</button>
      ${this.showsSeats ? seats : null}
      <relay-field
        mayBeEmpty
        .value=${settings.value.relay}
        .choose=${(relay: string) => settings.change({ relay })}
      ></relay-field>
    `;
  }

  #renderConfirmation() {
    const t = settingsWords();
    const close = () => (this.isConfirming = false);
    const reset = () => {
      settings.reset();
      close();
    };
    return html`
      <modal-sheet heading=${t.resetAsk} @close=${close}>
        <p class="dim">${t.resetDetail}</p>
        <div class="row">
          <button @click=${close}>${common().cancel}</button>
          <button class="primary" @click=${reset}>${t.resetYes}</button>
        </div>
      </modal-sheet>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'settings-form': SettingsForm;
  }
}
