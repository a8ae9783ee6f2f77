import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FormatError } from '../../formats/problem.ts';
import { AppElement } from '../../ui/app-element.ts';
import { BotWorker } from '../../ui/bot-worker.ts';
import { goBackInstead } from '../../ui/history.ts';
import '../../ui/problem-screen.ts';
import { baseStyles } from '../../ui/styles.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { common } from '../../ui/words/common.ts';
import type { Arrive } from './arrival.ts';
import './lab-screen.ts';
import { labWords } from './words.ts';

/** Gets the lab's study ready, and shows its progress if that takes long. Leaving stops it. */
@customElement('lab-loader')
export class LabLoader extends AppElement {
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

  @property({ attribute: false }) arrive!: Arrive;
  @state() private progress?: number;

  readonly #worker = new BotWorker(this);
  readonly #arrival = new Task(this, {
    args: () => [this.arrive],
    task: ([arrive]) =>
      arrive({
        signal: this.connection,
        worker: this.#worker,
        onProgress: (fraction) => void (this.progress = fraction),
      }),
    onError: reportIfFault,
  });

  protected override render() {
    return this.#arrival.render({
      pending: () => (this.progress !== undefined ? this.#renderProgress(this.progress) : null),
      complete: (arrival) => arrival && html`<lab-screen .arrival=${arrival}></lab-screen>`,
      error: (error) =>
        error instanceof FormatError
          ? html`<problem-screen .problem=${error.problem}></problem-screen>`
          : null,
    });
  }

  #renderProgress(progress: number) {
    const t = labWords();
    return html`
      <div class="stack">
        <h1 class="unseen">${t.title}</h1>
        <label for="progress">${t.goingThrough}</label>
        <progress id="progress" .value=${progress}></progress>
        <a class="button" href="#/" data-leave @click=${goBackInstead}>${common().cancel}</a>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lab-loader': LabLoader;
  }
}
