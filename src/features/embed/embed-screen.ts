import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { EngineController } from '../../components/engine-controller.ts';
import { crowdStageStyles } from '../../components/crowd-stage-styles.ts';
import { matchStyles } from '../../components/match-styles.ts';
import { stageStyles } from '../../components/stage-styles.ts';
import { wellStage } from '../../components/well-stage.ts';
import { FormatError } from '../../formats/problem.ts';
import { AppElement } from '../../ui/app-element.ts';
import { stepButton } from '../../ui/buttons.ts';
import { icon } from '../../ui/icons.ts';
import { pageTitle } from '../../ui/page-header.ts';
import { baseStyles } from '../../ui/styles.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { describeProblem } from '../../words/problems.ts';
import { t } from '../../words/translate.ts';
import { contentOf } from './content.ts';
import { embedStyles } from './embed-styles.ts';
import { showOfReplay, showOfStudy, type Show } from './shows.ts';

const ARROWS: Partial<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1 };

function causeOf(error: unknown): string {
  if (!(error instanceof FormatError)) return t('common.notLoaded');
  // The usual words ask the reader to paste something, and here there is nowhere to paste.
  return describeProblem(
    error.problem.code === 'nothingToOpen' ? { code: 'nothingToEmbed' } : error.problem,
  );
}

/** A board, a line or a replay to look at, in a frame on somebody else's page. */
@customElement('embed-screen')
export class EmbedScreen extends AppElement {
  static override styles = [baseStyles, stageStyles, matchStyles, crowdStageStyles, embedStyles];

  /** Anything that the paste box takes. */
  @property() text = '';

  readonly #engine = new EngineController(this);
  readonly #show = new Task(this, {
    args: () => [this.text],
    task: async ([text]) => {
      const content = await contentOf(text, this.connection);
      return 'study' in content
        ? showOfStudy(this.#engine, content)
        : showOfReplay(this.#engine, content.replay, content.playback);
    },
    onError: reportIfFault,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    const onKey = (event: KeyboardEvent) => {
      const direction = ARROWS[event.key];
      if (!direction || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#show.value?.step(direction);
    };
    document.addEventListener('keydown', onKey, { signal: this.connection });
    this.untilDisconnected(() => this.#show.value?.pause());
  }

  get #addressInApp(): string {
    return `#/open?link=${encodeURIComponent(this.text)}`;
  }

  protected override render() {
    return html`
      <h1 class="unseen">${pageTitle()}</h1>
      ${this.#show.render({
        complete: (show) => this.#renderStage(show),
        error: (error) =>
          html`<div class="stack refusal">
            <p class="alert" role="alert">${causeOf(error)}</p>
            <a class="button" target="_blank" href=${this.#addressInApp}>${t('embed.open')}</a>
          </div>`,
      })}
    `;
  }

  #renderStage(show: Show) {
    const { note, extras, ...parts } = show.stage();
    const [canGoBack, canGoOn] = [show.canStep(-1), show.canStep(1)];
    return wellStage(this.#engine, {
      caption: '',
      bars: 1,
      ...parts,
      extras: html`
        ${extras}
        ${note === undefined ? null : html`<p class="note" role="status" tabindex="0">${note}</p>`}
        <div class="foot panel">
          <div class="row">
            ${stepButton('rewind', t('embed.rewind'), canGoBack && (() => show.rewind()))}
            ${stepButton('stepBack', t('embed.stepBack'), canGoBack && (() => show.step(-1)))}
            ${
              show.isRunning
                ? stepButton('pause', t('controls.pause'), () => show.pause(), 'primary')
                : stepButton(
                    'play',
                    t('embed.play'),
                    (canGoBack || canGoOn) && (() => show.play()),
                    'primary',
                  )
            }
            ${stepButton('step', t('embed.step'), canGoOn && (() => show.step(1)))}
            <a
              class="button"
              target="_blank"
              href=${this.#addressInApp}
              aria-label=${t('embed.open')}
              title=${t('embed.open')}
              >${icon('out')}</a
            >
          </div>
        </div>
      `,
    });
  }
}
