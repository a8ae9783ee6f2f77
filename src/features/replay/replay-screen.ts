import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { seenFrom } from '../../catalogue/variant.ts';
import { Playback } from '../../engine/history/playback.ts';
import type { ReplayRoute } from '../../formats/links/route.ts';
import { FormatError } from '../../formats/problem.ts';
import { inSlices } from '../../runtime/in-slices.ts';
import { replayAt } from '../../storage/replays.ts';
import { AppElement } from '../../ui/app-element.ts';
import '../../ui/problem-screen.ts';
import '../../ui/progress-screen.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { t } from '../../words/translate.ts';
import './replay-viewer.ts';

/** Finds the replay of an address, and plays it through once before it is shown. */
@customElement('replay-screen')
export class ReplayScreen extends AppElement {
  @property({ attribute: false }) route!: ReplayRoute;
  @state() private progress?: number;

  readonly #screen = new Task(this, {
    args: () => [this.route],
    task: ([route]) => this.#load(route),
    onError: reportIfFault,
  });

  async #load(route: ReplayRoute): Promise<TemplateResult> {
    const replay = await replayAt(route);
    const { seat } = seenFrom(replay.variant, route.seat ?? replay.variant.seat);
    const playback = new Playback(replay, seat);
    const showProgress = (tick: number) => (this.progress = tick / Math.max(1, replay.ticks));
    const ending = await inSlices(playback.survey(), this.connection, showProgress);
    return html`<replay-viewer
      .replay=${replay}
      .playback=${playback}
      .ending=${ending}
      .route=${route}
    ></replay-viewer>`;
  }

  protected override render() {
    return this.#screen.render({
      pending: () => this.#renderProgress(),
      complete: (screen) => screen,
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
      .heading=${t('replay.title')}
      .label=${t('replay.reading')}
      .share=${progress}
    ></progress-screen>`;
  }
}
