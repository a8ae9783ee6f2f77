import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { makeReplayFile } from '../../formats/stored/replay.ts';
import type { OnlineMatch } from '../../online/online-match.ts';
import { AppElement } from '../../ui/app-element.ts';
import { button, homeLink, mainButton } from '../../ui/buttons.ts';
import { updateEntry } from '../../ui/history.ts';
import { loadOrWarn } from '../../ui/load.ts';
import '../../ui/modal-sheet.ts';
import { saveFile } from '../../ui/share.ts';
import { baseStyles } from '../../ui/styles.ts';
import { t } from '../../words/translate.ts';
import { afterTapsStop, ignoreDropTapping, menuStyles } from '../play/index.ts';
import { newRoomLink } from './room-message.ts';
import { readyButton, roomStatus } from './room-status.ts';
import type { Seating } from './seating.ts';

/** What covers a match by link while it stands still: what it is waiting for, or its result. */
@customElement('match-menu')
export class MatchMenu extends AppElement {
  static override styles = [
    baseStyles,
    menuStyles,
    css`
      /* A wait that is over at once shows nothing, and takes no tap that was meant for the piece. */
      .scrim.late {
        animation: arrive 0.15s 0.6s backwards;
      }
      p[role='status'] {
        font-size: 0.875rem;
      }
      .waiting h2 {
        font-size: 1.3rem;
      }
      @keyframes arrive {
        from {
          visibility: hidden;
          opacity: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) seating!: Seating;
  @property({ attribute: false }) match!: OnlineMatch;
  @property({ attribute: false }) toLobby!: () => void;
  @state() private isHeldBack = false;
  @state() private sheet: TemplateResult | 'giveUp' | null = null;
  #focused?: Element;

  /** Whether the keys and buttons of play should do nothing for now. */
  get ignoresInput(): boolean {
    return this.match.hasEnded || this.sheet !== null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { seating, connection } = this;
    if (!this.match.hasEnded) return;
    this.isHeldBack = true;
    afterTapsStop(connection, () => (this.isHeldBack = false));
    ignoreDropTapping(connection, performance.now());
    seating.update();
    updateEntry({ result: seating.result?.record.id });
  }

  protected override render() {
    if (this.isHeldBack) return null;
    const [{ hasEnded, winner }, { wait }] = [this.match, this.seating.view];
    const kind = hasEnded
      ? winner === null
        ? 'waiting'
        : 'result'
      : wait === 'paused'
        ? wait
        : 'waiting';
    return html`
      <div class="scrim ${hasEnded || wait === 'paused' ? '' : 'late'}">
        <section class="card stack ${kind}">
          ${hasEnded ? this.#renderEnd() : wait === 'paused' ? this.#renderPause() : this.#renderWait()}
        </section>
      </div>
      ${this.#renderSheet()}
    `;
  }

  protected override updated(): void {
    const main = this.renderRoot.querySelector<HTMLElement>('[data-start]');
    if (!main || main === this.#focused) return;
    this.#focused = main;
    main.focus({ preventScroll: true });
  }

  #renderLeaving() {
    return html`<div class="row">
      ${button(t('online.giveUp'), () => (this.sheet = 'giveUp'))} ${homeLink()}
    </div>`;
  }

  #renderPause() {
    const resume = () => this.seating.change(() => (this.match.isPaused = false));
    return html`
      <header>
        <h2>${t('menu.paused')}</h2>
        <p class="dim">${t('online.pausedAbout')}</p>
      </header>
      ${mainButton(t('menu.resume'), resume)}
      ${button(t('tabs.settings'), () => void this.#openSettings())} ${this.#renderLeaving()}
    `;
  }

  #renderWait() {
    const { seating, match } = this;
    const { wait, isOverdue, canClaim } = seating.view;
    const claim = button(t('online.claim'), () => seating.change(() => match.halt('claimed')));
    const keepWaiting = mainButton(t('online.keepWaiting'), () =>
      seating.change(() => match.keepWaiting()),
    );
    return html`
      <header class="stack" role="status">
        <h2>${wait && wait !== 'paused' ? t(`online.waits.${wait}`) : null}</h2>
        <p class="dim">${isOverdue ? t('online.overdue') : t('online.waitAbout')}</p>
      </header>
      ${isOverdue ? keepWaiting : null} ${canClaim ? claim : null} ${this.#renderLeaving()}
    `;
  }

  #renderEnd() {
    const { seating, match } = this;
    const { result, view } = seating;
    const { seat, isClosed, terms } = view;
    if (!result) return null;
    const { record, logs, isRecorded } = result;
    const { stop } = match;
    const isChanged = terms.revision !== match.start.terms.revision;
    const again = isChanged
      ? mainButton(t('online.seeChanges'), this.toLobby)
      : readyButton(seating, t('common.rematch'));
    return html`
      ${
        match.winner === null
          ? this.#renderMismatch()
          : html`<game-result
              .record=${record}
              .isRecorded=${isRecorded}
              .wins=${match.recording.game.match?.wins}
              .replay=${{ ...record, logs }}
            ></game-result>`
      }
      ${
        stop && stop.reason !== 'mismatch'
          ? html`<p>${t(`online.stops.${stop.reason}.${stop.by === seat ? 'you' : 'rival'}`)}</p>`
          : null
      }
      ${roomStatus(seating)}
      <div class="row">
        ${isClosed ? newRoomLink() : again}
        ${isClosed || isChanged ? null : button(t('online.toRoom'), this.toLobby)} ${homeLink()}
      </div>
    `;
  }

  #renderMismatch() {
    const save = () => {
      const { result } = this.seating;
      const text = result && makeReplayFile({ ...result.record, logs: this.match.recording.logs });
      if (text)
        void saveFile('ochimono-mismatch.json', new Blob([text], { type: 'application/json' }));
    };
    return html`
      <h2>${t('online.mismatch')}</h2>
      <p role="alert">${t('online.mismatchAbout')}</p>
      ${button(t('online.saveMoves'), save)}
    `;
  }

  #renderSheet() {
    const { sheet } = this;
    const close = () => (this.sheet = null);
    if (sheet !== 'giveUp') {
      return (
        sheet &&
        html`<modal-sheet class="settings" heading=${t('tabs.settings')} @close=${close}
          >${sheet}</modal-sheet
        >`
      );
    }
    return html`
      <modal-sheet heading=${t('online.giveUpAsk')} @close=${close}>
        <p class="dim">${t('online.giveUpAbout')}</p>
        <div class="row">
          ${button(t('common.cancel'), close)}
          <button class="primary" @click=${() => this.seating.change((room) => room.leave())}>
            ${t('online.giveUp')}
          </button>
        </div>
      </modal-sheet>
    `;
  }

  async #openSettings(): Promise<void> {
    const feature = await loadOrWarn(import('../settings/index.ts'));
    const game = this.match.start.terms.games[this.seating.saved.seat];
    this.sheet = feature?.settingsForm(game) ?? null;
  }
}
