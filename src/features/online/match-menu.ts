import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { makeReplayFile } from '../../formats/stored/replay-file.ts';
import type { OnlineMatch } from '../../online/online-match.ts';
import { AppElement } from '../../ui/app-element.ts';
import { button, homeLink, mainButton } from '../../ui/buttons.ts';
import { updateEntry } from '../../ui/history.ts';
import { orNotice } from '../../ui/load.ts';
import '../../ui/modal-sheet.ts';
import { saveFile } from '../../ui/save-file.ts';
import { baseStyles } from '../../ui/styles.ts';
import { common } from '../../ui/words/common.ts';
import { afterTapsStop, ignoreDropTapping, menuStyles, menuWords } from '../play/index.ts';
import { newRoomLink } from './room-message.ts';
import { readyButton, roomStatus } from './room-status.ts';
import type { Seating } from './seating.ts';
import { onlineWords } from './words.ts';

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
    this.untilDisconnected(seating.subscribe(() => this.requestUpdate()));
    if (!this.match.hasEnded) return;
    this.isHeldBack = true;
    afterTapsStop(connection, () => (this.isHeldBack = false));
    ignoreDropTapping(connection, performance.now());
    seating.update();
    updateEntry({ result: seating.result?.record.id });
  }

  protected override render() {
    if (this.isHeldBack) return null;
    const { hasEnded, wait, winner } = this.match;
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
      ${button(onlineWords().giveUp, () => (this.sheet = 'giveUp'))} ${homeLink()}
    </div>`;
  }

  #renderPause() {
    const resume = () => this.seating.change(() => (this.match.isPaused = false));
    return html`
      <header>
        <h2>${menuWords().paused}</h2>
        <p class="dim">${onlineWords().pausedAbout}</p>
      </header>
      ${mainButton(menuWords().resume, resume)}
      ${button(common().settings, () => void this.#openSettings())} ${this.#renderLeaving()}
    `;
  }

  #renderWait() {
    const [t, { seating, match }] = [onlineWords(), this];
    const { wait, isOverdue, canClaim } = match;
    const claim = button(t.claim, () => seating.change(() => match.halt('claimed')));
    const keepWaiting = mainButton(t.keepWaiting, () => seating.change(() => match.keepWaiting()));
    return html`
      <header class="stack" role="status">
        <h2>${wait && wait !== 'paused' ? t.waits[wait] : null}</h2>
        <p class="dim">${isOverdue ? t.overdue : t.waitAbout}</p>
      </header>
      ${isOverdue ? keepWaiting : null} ${canClaim ? claim : null} ${this.#renderLeaving()}
    `;
  }

  #renderEnd() {
    const [t, { seating, match }] = [onlineWords(), this];
    const { result, room } = seating;
    const { seat, isClosed, terms } = room.view;
    if (!result) return null;
    const { record, logs, isRecorded } = result;
    const { stop } = match;
    const isChanged = terms.revision !== match.start.terms.revision;
    const again = isChanged
      ? mainButton(t.seeChanges, this.toLobby)
      : readyButton(seating, common().rematch);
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
          ? html`<p>${t.stops[stop.reason][stop.by === seat ? 'you' : 'rival']}</p>`
          : null
      }
      ${roomStatus(seating)}
      <div class="row">
        ${isClosed ? newRoomLink() : again}
        ${isClosed || isChanged ? null : button(t.toRoom, this.toLobby)} ${homeLink()}
      </div>
    `;
  }

  #renderMismatch() {
    const t = onlineWords();
    const save = () => {
      const { result } = this.seating;
      const text = result && makeReplayFile({ ...result.record, logs: this.match.recording.logs });
      if (text)
        void saveFile('ochimono-mismatch.json', new Blob([text], { type: 'application/json' }));
    };
    return html`
      <h2>${t.mismatch}</h2>
      <p role="alert">${t.mismatchAbout}</p>
      ${button(t.saveMoves, save)}
    `;
  }

  #renderSheet() {
    const [t, { sheet }] = [onlineWords(), this];
    const close = () => (this.sheet = null);
    if (sheet !== 'giveUp') {
      return (
        sheet &&
        html`<modal-sheet class="settings" heading=${common().settings} @close=${close}
          >${sheet}</modal-sheet
        >`
      );
    }
    return html`
      <modal-sheet heading=${t.giveUpAsk} @close=${close}>
        <p class="dim">${t.giveUpAbout}</p>
        <div class="row">
          ${button(common().cancel, close)}
          <button class="primary" @click=${() => this.seating.change((room) => room.leave())}>
            ${t.giveUp}
          </button>
        </div>
      </modal-sheet>
    `;
  }

  async #openSettings(): Promise<void> {
    const feature = await orNotice(import('../settings/index.ts'));
    const game = this.match.start.terms.games[this.seating.saved.seat];
    this.sheet = feature?.settingsForm(game) ?? null;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'match-menu': MatchMenu;
  }
}
