import { Task } from '@lit/task';
import { css, html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FormatError } from '../formats/problem.ts';
import { t } from '../words/translate.ts';
import { AppElement } from './app-element.ts';
import { goBackInstead } from './history.ts';
import './problem-screen.ts';
import { baseStyles } from './styles.ts';
import { reportIfFault } from './task-errors.ts';

export interface SlowScreen {
  heading(): string;
  /** What is being done. */
  label(): string;
  /** Gives the screen, or throws a FormatError. `signal` aborts when the player leaves. */
  load(
    host: ReactiveControllerHost,
    signal: AbortSignal,
    onProgress: (share: number) => void,
  ): Promise<unknown>;
}

/** Gets a screen ready. If that takes long it shows the progress, with a way back. */
@customElement('loading-screen')
export class LoadingScreen extends AppElement {
  static override styles = [
    baseStyles,
    css`
      .stack {
        place-content: center;
        justify-items: center;
        min-height: 100dvh;
      }
    `,
  ];

  @property({ attribute: false }) screen!: SlowScreen;
  @state() private share?: number;

  readonly #loading = new Task(this, {
    args: () => [this.screen],
    task: ([screen]) => screen.load(this, this.connection, (share) => (this.share = share)),
    onError: reportIfFault,
  });

  protected override render() {
    return this.#loading.render({
      pending: () => (this.share === undefined ? null : this.#renderProgress()),
      complete: (screen) => screen,
      error: (error) =>
        error instanceof FormatError
          ? html`<problem-screen .problem=${error.problem}></problem-screen>`
          : null,
    });
  }

  #renderProgress() {
    return html`
      <div class="stack">
        <h1 class="unseen">${this.screen.heading()}</h1>
        <label for="progress">${this.screen.label()}</label>
        <progress id="progress" .value=${this.share}></progress>
        <a class="button" href="#/" data-leave @click=${goBackInstead}>${t('common.cancel')}</a>
      </div>
    `;
  }
}

export const loadingScreen = (screen: SlowScreen): TemplateResult =>
  html`<loading-screen .screen=${screen}></loading-screen>`;
