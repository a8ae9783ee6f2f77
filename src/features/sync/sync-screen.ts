import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { watch } from '../../runtime/observable.ts';
import type { View } from '../../sync/view.ts';
import { AppElement } from '../../ui/app-element.ts';
import { button, linkButton, mainButton } from '../../ui/buttons.ts';
import { backLink, pageHeader } from '../../ui/page-header.ts';
import { tabBar } from '../../ui/tab-bar.ts';
import { Attempt } from '../../widgets/attempt.ts';
import { ownServer } from '../../widgets/servers.ts';
import { t } from '../../words/translate.ts';
import { MenuSheets } from '../play/index.ts';
import { adding } from './adding.ts';
import './code-entry.ts';
import './device-list.ts';
import { describeError, describeFailure } from './failures.ts';
import './offer-card.ts';
import { news, schedule, sync, turnOn } from './own-sync.ts';
import { playerQuestion } from './player-question.ts';
import './recovery-code.ts';
import { statusLine, statusStyles } from './status-line.ts';
import { syncPageStyles } from './styles.ts';

const hostOf = (server: string) => new URL(server).host;

const quietButton = (label: string, action: () => void) =>
  html`<button class="quiet" @click=${action}>${label}</button>`;

/** In the next frame, since a sheet that closes scrolls back to the button that opened it. */
const showTop = () => requestAnimationFrame(() => scrollTo(0, 0));

/** How sync stands, whatever it has to ask, and all that the player can do about it. */
@customElement('sync-screen')
export class SyncScreen extends AppElement {
  static override styles = [
    syncPageStyles,
    statusStyles,
    css`
      .card.question {
        box-shadow: inset 0 0 0 2px var(--caution);
      }
      .card > p.dim {
        font-size: 0.875rem;
      }
      .news:empty {
        position: absolute;
      }
      .more {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
        gap: 8px;
      }
    `,
  ];

  @state() private isAskedToRun = false;
  readonly #attempt = new Attempt(describeError);
  readonly #sheets = new MenuSheets();

  override connectedCallback(): void {
    super.connectedCallback();
    schedule.onLook();
    void adding.resume();
    this.untilDisconnected(() => this.#forgetNews());
    // Outcomes are told at the top, and on a phone most buttons are far below it.
    const outcome = () => this.#attempts.find(({ failure }) => failure)?.failure ?? news.value;
    this.untilDisconnected(watch(outcome, (text) => text && showTop()));
    let code = sync.view?.recoveryCode;
    const showNewCode = (next?: string) => {
      if (code && next !== code) showTop();
      code = next;
    };
    this.untilDisconnected(watch(() => sync.view?.recoveryCode, showNewCode));
    // A green light must not stand over word that the server cannot be reached.
    const forgetCut = (isCut: boolean) => {
      for (const attempt of isCut ? [] : this.#attempts)
        if (attempt.failure === describeFailure('unreachable')) attempt.failure = undefined;
    };
    this.untilDisconnected(watch(() => sync.failure === 'unreachable', forgetCut));
  }

  get #attempts(): Attempt[] {
    return [adding.attempt, this.#attempt];
  }

  #forgetNews(): void {
    news.value = undefined;
    for (const attempt of this.#attempts) attempt.failure = undefined;
  }

  /** Gives what a button does. */
  #doing(action: () => Promise<void>): () => void {
    return () => {
      this.#forgetNews();
      void this.#attempt.run(action);
    };
  }

  async #runNow(): Promise<void> {
    this.isAskedToRun = true;
    await sync.run();
    this.isAskedToRun = false;
  }

  #add(): void {
    this.#forgetNews();
    void adding.start();
  }

  #enterCode(): void {
    this.#forgetNews();
    this.#sheets.open(
      () => t('sync.haveCode'),
      () => html`<code-entry .done=${this.#sheets.close}></code-entry>`,
    );
  }

  #showCode(): void {
    this.#sheets.open(
      () => t('sync.recoveryCode'),
      () => sync.view && html`<recovery-code .view=${sync.view}></recovery-code>`,
    );
  }

  #askToErase({ server }: View): void {
    this.#sheets.ask({
      heading: t('sync.eraseAsk'),
      detail: t('sync.eraseAbout', { host: hostOf(server) }),
      yes: t('sync.eraseYes'),
      confirmed: this.#doing(async () => {
        await sync.erase();
        news.value = 'erased';
      }),
    });
  }

  protected override render() {
    return html`
      ${tabBar('you')} ${pageHeader(t('sync.title'), backLink())}
      <div class="stack">${this.#renderCards()}</div>
      ${this.#sheets.render()}
    `;
  }

  #renderCards() {
    const { view, failure, result } = sync;
    if (view === undefined)
      return failure && html`<section class="card">${statusLine(sync)}</section>`;
    if (view?.status === 'removed') return this.#renderRemoved();
    const isOn = view?.status === 'on';
    if (isOn && failure === 'noVault') return this.#renderNoCopy(view);
    const { invitation } = adding;
    const keep = (key: string) => this.#doing(() => sync.keepPlayer(key))();
    return html`
      <div class="stack">
        ${this.#renderMain(view)}
        ${result.candidates.length > 0 ? playerQuestion(result.candidates, this.#sheets, keep) : null}
        ${isOn && view.isSplit ? this.#renderSplit() : null}
        ${invitation && keyed(invitation, html`<offer-card .invitation=${invitation}></offer-card>`)}
        ${isOn ? this.#renderCodeToKeep(view) : this.#renderOff(view)}
      </div>
      ${isOn ? this.#renderOn(view) : null}
    `;
  }

  #renderMain(view: View | null) {
    const isOn = view?.status === 'on';
    const add = html`<button
      class=${(isOn || !view) && !adding.invitation ? 'primary' : ''}
      aria-disabled=${adding.attempt.isUnderWay}
      @click=${() => this.#add()}
    >
      ${t('sync.add')}
    </button>`;
    return html`
      <section class="card stack">
        ${view ? statusLine(sync) : html`<p class="lede">${t('sync.about')}</p>`}
        <p class="news" role="status">${news.value && t(`sync.news.${news.value}`)}</p>
        ${isOn ? this.#renderLeftOut(view) : null}
        ${isOn && sync.failure === 'vaultFull' ? linkButton(t('backup.deleteInRecords'), '#/records') : null}
        ${this.#attempts.map((attempt) => attempt.renderFailure())}
        ${view && !isOn ? mainButton(t('sync.turnOn'), this.#doing(turnOn)) : null} ${add}
        ${isOn ? null : button(t('sync.haveCode'), () => this.#enterCode())}
        ${view ? null : html`<p class="dim">${t('sync.privacy', { host: hostOf(ownServer()) })}</p>`}
      </section>
    `;
  }

  #renderLeftOut({ unread, altered }: View) {
    const counts = { unread, altered, tooLarge: sync.result.tooLarge };
    return (['unread', 'altered', 'tooLarge'] as const)
      .filter((kind) => counts[kind] > 0)
      .map(
        (kind) => html`<p class="dim">${t(`sync.leftOut.${kind}`, { count: counts[kind] })}</p>`,
      );
  }

  #renderOn(view: View) {
    return html`
      <div class="stack">
        <device-list .view=${view}></device-list>
        <div class="more">
          <button aria-disabled=${this.isAskedToRun} @click=${() => void this.#runNow()}>
            ${t('sync.now')}
          </button>
          ${button(t('sync.showCode'), () => this.#showCode())}
          ${button(t('sync.haveCode'), () => this.#enterCode())} ${this.#renderTurnOff()}
        </div>
        ${quietButton(t('sync.erase'), () => this.#askToErase(view))}
      </div>
    `;
  }

  #renderOff(view: View | null) {
    if (!view) return quietButton(t('sync.turnOnAlone'), this.#doing(turnOn));
    const server = ownServer();
    const move = () =>
      this.#sheets.ask({
        heading: t('sync.moveTo', { host: hostOf(server) }),
        detail: t('sync.moveAbout', { host: hostOf(view.server) }),
        yes: t('sync.turnOn'),
        confirmed: this.#doing(() => turnOn(server)),
      });
    return html`
      ${server === view.server ? null : quietButton(t('sync.moveTo', { host: hostOf(server) }), move)}
      ${news.value === 'erased' ? null : quietButton(t('sync.erase'), () => this.#askToErase(view))}
    `;
  }

  #renderTurnOff(label = t('sync.turnOff')) {
    return button(
      label,
      this.#doing(() => sync.turnOff()),
    );
  }

  #renderCodeToKeep(view: View) {
    // A device that has just joined has yet to hear whether the code has been kept.
    const isKnown = view.syncedAt ?? sync.failure;
    // The code stays out of sight while a camera is pointed at the screen.
    if (!isKnown || view.isCodeKept || adding.invitation) return null;
    const noteKept = this.#doing(() => sync.noteCodeKept());
    return html`
      <section class="card stack question">
        <h2>${t('sync.notices.code')}</h2>
        <recovery-code .view=${view}></recovery-code>
        ${button(t('sync.kept'), noteKept)}
      </section>
    `;
  }

  #renderNoCopy({ server }: View) {
    return html`
      <section class="card stack question">
        <h2>${t('sync.noCopy')}</h2>
        <p role="alert">${t('sync.noCopyAbout', { host: hostOf(server) })}</p>
        ${this.#attempt.renderFailure()} ${mainButton(t('sync.sendAgain'), this.#doing(turnOn))}
        ${this.#renderTurnOff()}
      </section>
    `;
  }

  #renderSplit() {
    const noteSeen = this.#doing(() => sync.noteSplitSeen());
    return html`
      <section class="card stack question">
        <h2>${t('sync.split')}</h2>
        <p>${t('sync.splitAbout')}</p>
        ${button(t('sync.understood'), noteSeen)}
      </section>
    `;
  }

  #renderRemoved() {
    return html`
      <section class="card stack question">
        <h2>${t('sync.wasRemoved')}</h2>
        <p role="alert">${t('sync.wasRemovedAbout')}</p>
        ${this.#renderTurnOff(t('sync.understood'))}
      </section>
    `;
  }
}
