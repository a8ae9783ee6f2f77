import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FormatError } from '../../formats/problem.ts';
import { AppElement } from '../../ui/app-element.ts';
import '../../ui/problem-screen.ts';
import '../../ui/progress-screen.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { BotWorker } from '../../widgets/bot-worker.ts';
import { t } from '../../words/translate.ts';
import type { Arrive } from './arrival.ts';
import './lab-screen.ts';

/** Gets the lab's study ready, and shows its progress if that takes long. Leaving stops it. */
@customElement('lab-loader')
export class LabLoader extends AppElement {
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
      pending: () => this.#renderProgress(),
      complete: (arrival) => arrival && html`<lab-screen .arrival=${arrival}></lab-screen>`,
      error: (error) =>
        error instanceof FormatError
          ? html`<problem-screen .problem=${error.problem}></problem-screen>`
          : null,
    });
  }

  #renderProgress() {
    const { progress } = this;
    if (progress === undefined) return null;
    return html`<progress-screen
      .heading=${t('lab.title')}
      .label=${t('lab.goingThrough')}
      .share=${progress}
    ></progress-screen>`;
  }
}
