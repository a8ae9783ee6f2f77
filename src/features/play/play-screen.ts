import { adoptStyles, css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { Feedback } from '../../audio/feedback.ts';
import { modeOf } from '../../catalogue/catalogue.ts';
import { EngineController } from '../../components/engine-controller.ts';
import type { GameBoard } from '../../components/game-board.ts';
import { stageStyles } from '../../components/stage-styles.ts';
import { wellStage } from '../../components/well-stage.ts';
import type { Game } from '../../engine/game.ts';
import { LOGIC } from '../../engine/logic.ts';
import { rulesAt } from '../../engine/seat.ts';
import type { Command } from '../../formats/stored/settings.ts';
import { InputController } from '../../input/input-controller.ts';
import { settings } from '../../storage/settings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { pageTitle } from '../../ui/page-title.ts';
import { baseStyles } from '../../ui/styles.ts';
import './control-hints.ts';
import type { ControlHints } from './control-hints.ts';
import type { PartView, PlayPart, PlayPlan } from './part.ts';
import './touch-pad.ts';

const styles = css`
  :host([live]) {
    touch-action: none;
  }
  .stage {
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
  @container (max-aspect-ratio: 5/4) {
    .crowded {
      display: none;
    }
  }
  .tools.left {
    flex-direction: row-reverse;
  }
  .foot .tools {
    grid-area: auto;
    justify-self: stretch;
    justify-content: flex-end;
    pointer-events: none;
  }
  .tools > :not(:disabled) {
    pointer-events: auto;
  }
`;

/**
 * The one screen on which a person steers a piece. By itself it has the well, the controls and
 * sound. All else, down to where its game comes from, is added by the parts in its plan.
 */
@customElement('play-screen')
export class PlayScreen extends AppElement {
  @property({ attribute: false }) plan!: PlayPlan;

  @query('game-board') private board!: GameBoard | null;
  @query('control-hints') private controlHints!: ControlHints | null;

  readonly #engine = new EngineController(this);
  #input?: InputController;
  #parts: PlayPart[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#input) this.#assemble();
  }

  #assemble(): void {
    const engine = this.#engine;
    const { seat, mode } = this.plan;
    const command = (name: Command) => this.#command(name);
    this.#input = new InputController(this, engine, {
      seat,
      mode: () => mode,
      cellSize: () => this.board?.cellSize ?? 0,
      command,
      used: (device, action) => {
        this.controlHints?.used(device, action);
        for (const part of this.#parts) part.used?.(action);
      },
    });
    new Feedback(this, engine, { seat, keepsAwake: true });
    engine.subscribe({ status: () => this.toggleAttribute('live', engine.isLive) });
    this.#parts = this.plan.parts({ host: this, engine, seat, signal: this.connection, command });
    const partStyles = this.#parts.flatMap((part) => part.styles ?? []);
    adoptStyles(this.renderRoot as ShadowRoot, [baseStyles, stageStyles, styles, ...partStyles]);
    for (const part of this.#parts) part.begin?.();
  }

  #command(command: Command): void {
    if (!this.#engine.game || this.#parts.some((part) => part.blocksCommands)) return;
    for (const part of this.#parts) part.command?.(command);
  }

  protected override render() {
    const { game } = this.#engine;
    const views = this.#parts.map((part) => part.view?.() ?? {});
    return html`
      <h1 class="unseen">
        ${pageTitle(views.find(({ title }) => title)?.title ?? this.plan.title())}
      </h1>
      ${game && this.#renderStage(game, views)} ${views.map(({ cover }) => cover)}
    `;
  }

  #renderStage(game: Game, views: PartView[]) {
    const { seat } = this.plan;
    const mode = views.find((view) => view.mode)?.mode ?? this.plan.mode;
    const { buttons, oneHanded } = settings.value;
    const controlRows = [buttons, oneHanded].filter((choice) => choice !== 'off').length;
    const noteRows = views.reduce((sum, view) => sum + (view.noteRows ?? 0), 0);
    const isCrowded = noteRows < 2 && views.some(({ notes }) => notes);
    const toolbar = html`<div class="tools ${oneHanded}">${views.map(({ tools }) => tools)}</div>`;
    const actions = LOGIC[game.players[seat].game].actions(rulesAt(game, seat));
    const touchPad = html`<touch-pad
      ?hasHold=${actions.includes('hold')}
      ?inert=${!this.#engine.isLive}
      .controls=${this.#input?.controls}
    ></touch-pad>`;
    const variables = views.flatMap((view) => Object.entries(view.variables ?? {}));
    return wellStage(this.#engine, {
      seat,
      mode: modeOf(mode),
      caption: views.find(({ caption }) => caption)?.caption,
      suggestions: views.find(({ suggestions }) => suggestions?.length)?.suggestions,
      concealed: views.some(({ concealed }) => concealed),
      bars: controlRows + noteRows,
      variables: { ...Object.fromEntries(variables), '--pads': controlRows },
      extras: html`
        ${oneHanded === 'off' ? toolbar : null} ${views.map(({ extras }) => extras)}
        <div class="foot">
          ${views.map(({ notes }) => notes)}
          <control-hints
            class=${isCrowded ? 'crowded' : ''}
            ?hidden=${controlRows > 0}
            .actions=${actions}
          ></control-hints>
          ${oneHanded === 'off' ? null : toolbar} ${buttons === 'off' ? null : touchPad}
        </div>
      `,
    });
  }
}

export const playScreen = (plan: PlayPlan): TemplateResult =>
  html`<play-screen .plan=${plan}></play-screen>`;

declare global {
  interface HTMLElementTagNameMap {
    'play-screen': PlayScreen;
  }
}
