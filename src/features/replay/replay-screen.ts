import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { inSlices } from '../../ui/in-slices.ts';
import { OPENED, openedReplay } from './opened-replay.ts';
import type { Game } from '../../engine/game.ts';
import { Playback } from '../../engine/history/playback.ts';
import type { Replay } from '../../engine/history/replay.ts';
import { FormatError, type Problem } from '../../formats/problem.ts';
import type { ReplayRoute } from '../../formats/links/route.ts';
import { parseReplayData } from '../../formats/links/shared-replay.ts';
import { common } from '../../ui/words/common.ts';
import { replayWords } from './words.ts';
import { readReplay } from '../../storage/records.ts';
import '../../ui/problem-screen.ts';
import './review/game-review.ts';
import './replay-viewer.ts';

async function replayAt(route: ReplayRoute): Promise<Replay> {
  if ('data' in route) return parseReplayData(route.data);
  const replay = route.id === OPENED ? openedReplay() : await readReplay(route.id);
  if (!replay) throw new FormatError({ code: 'noSuchReplay' });
  return replay;
}

/** Finds the replay of an address, and plays it through once before it is shown. */
@customElement('replay-screen')
export class ReplayScreen extends AppElement {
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

  @property({ attribute: false }) route!: ReplayRoute;
  @state() private loaded?: { playback: Playback; ending: Game };
  @state() private reviewed?: Replay;
  @state() private problem?: Problem;
  @state() private progress?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#load(this.connection);
  }

  async #load(signal: AbortSignal): Promise<void> {
    try {
      const replay = await replayAt(this.route);
      if (this.route.page === 'review') {
        this.reviewed = replay;
        return;
      }
      const playback = new Playback(replay);
      const showProgress = (tick: number) =>
        (this.progress = tick / Math.max(1, playback.replay.ticks));
      this.loaded = { playback, ending: await inSlices(playback.survey(), signal, showProgress) };
    } catch (error) {
      if (error instanceof FormatError) this.problem = error.problem;
      else if (!signal.aborted) throw error;
    }
  }

  protected override render() {
    const { loaded, reviewed, problem, progress } = this;
    if (problem) return html`<problem-screen .problem=${problem}></problem-screen>`;
    if (reviewed) return html`<game-review .replay=${reviewed}></game-review>`;
    if (loaded)
      return html`<replay-viewer
        .playback=${loaded.playback}
        .ending=${loaded.ending}
      ></replay-viewer>`;
    if (progress === undefined) return null;
    return html`
      <div class="stack">
        <h1 class="unseen">${replayWords().title}</h1>
        <label for="progress">${replayWords().reading}</label>
        <progress id="progress" .value=${progress}></progress>
        <a class="button" href="#/">${common().cancel}</a>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'replay-screen': ReplayScreen;
  }
}
