import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { AppElement } from '../../components/app-element.ts';
import '../../components/game-announcer.ts';
import '../../components/game-board.ts';
import { icon } from '../../components/icons.ts';
import '../../components/score-panel.ts';
import { baseStyles } from '../../components/styles.ts';
import { EngineController } from '../../controllers/engine-controller.ts';
import { Feedback } from '../../controllers/feedback.ts';
import { widthOf } from '../../engine/field.ts';
import { startGame } from '../../engine/game.ts';
import { Recording } from '../../engine/recording.ts';
import type { LabRoute } from '../../formats/route.ts';
import { common } from '../../i18n/common.ts';
import { labWords } from '../../i18n/lab.ts';
import { stageStyles } from '../../components/stage-styles.ts';

@customElement('lab-screen')
export class LabScreen extends AppElement {
  static override styles = [
    baseStyles,
    stageStyles,
    css`
      .foot {
        grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
      }
    `,
  ];

  @property({ attribute: false }) route!: LabRoute;
  readonly #engine = new EngineController(this);

  constructor() {
    super();
    this.#engine.pausesOnStall = false;
    new Feedback(this, this.#engine);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#reset();
  }

  #reset(): void {
    const { game, board } = this.route;
    const setup = {
      game,
      mode: 'lab',
      options: {},
      seed: 0,
      board: board ? { ...board, queue: [] } : undefined,
    };
    this.#engine.load(new Recording(startGame(setup)), 'editing');
  }

  #run(): void {
    if (this.#engine.status === 'over') this.#reset();
    this.#engine.start();
  }

  protected override render() {
    const engine = this.#engine;
    const view = engine.view();
    if (!view) return null;
    const t = labWords();
    const layout = { '--columns': widthOf(view.field), '--rows': view.height + 1, '--bars': 1 };
    return html`
      <h1 class="unseen">${t.title}</h1>
      <div class="stage" style=${styleMap(layout)}>
        <score-panel .engine=${engine}>${t.title}</score-panel>
        <div class="tools">
          <a class="button icon" href="#/" aria-label=${common().home}>${icon('close')}</a>
        </div>
        <game-board .engine=${engine}></game-board>
        <div class="foot panel">
          <button
            class=${engine.isLive ? '' : 'primary'}
            @click=${() => (engine.isLive ? engine.pause() : this.#run())}
          >
            ${engine.isLive ? common().controls.pause : t.run}
          </button>
          <button ?disabled=${engine.status === 'editing'} @click=${() => this.#reset()}>
            ${t.reset}
          </button>
        </div>
      </div>
      <game-announcer class="unseen" .engine=${engine}></game-announcer>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lab-screen': LabScreen;
  }
}
