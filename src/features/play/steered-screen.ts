import { css, html, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import './control-hints.ts';
import type { ControlHints } from './control-hints.ts';
import type { GameBoard } from '../../components/game-board.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { stageStyles } from '../../components/stage-styles.ts';
import { baseStyles } from '../../ui/styles.ts';
import { wellStage, type StageParts } from '../../components/well-stage.ts';
import { EngineController } from '../../components/engine-controller.ts';
import { InputController } from '../../input/input-controller.ts';
import type { Action } from '../../engine/action.ts';
import { LOGIC, modeOf } from '../../engine/logic.ts';
import type { Command } from '../../formats/stored/settings.ts';
import { common } from '../../ui/words/common.ts';
import type { Device } from '../../input/early-presses.ts';
import { settings } from '../../storage/settings.ts';

export interface SteeredParts extends Omit<StageParts, 'bars'> {
  tools: unknown;
  /** Rows under the well for the screen's own notes. */
  noteBars?: number;
  notes?: unknown;
}

/** A screen on which the player steers a piece: the well, the controls and the tools. */
export abstract class SteeredScreen extends AppElement {
  static override styles = [
    baseStyles,
    stageStyles,
    css`
      :host([live]) {
        touch-action: none;
      }
      .stage {
        -webkit-touch-callout: none;
        -webkit-user-select: none;
        user-select: none;
      }
      @container (max-aspect-ratio: 1) {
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
    `,
  ];

  @query('game-board') private board!: GameBoard | null;
  @query('control-hints') private controlHints!: ControlHints | null;

  protected readonly engine = new EngineController(this);
  readonly #player = new InputController(this, this.engine, {
    cellSize: () => this.board?.cellSize ?? 0,
    command: (command) => this.command(command),
    used: (device, action) => this.used(device, action),
  });

  constructor() {
    super();
    // Play does not wait for its sound, and goes on without it.
    import('../../audio/feedback.ts').then(
      ({ Feedback }) => new Feedback(this, this.engine, { keepsAwake: true }),
      () => undefined,
    );
    this.engine.subscribe({
      event: ({ type }, seat) => {
        // Captions follow clears and chains, and where there is undo, the tools follow each move.
        const { game } = this.engine;
        const isMove = type === 'lock' && game && modeOf(game.setup).relaxed;
        if (seat === 0 && (isMove || type === 'clear' || type === 'link')) this.requestUpdate();
      },
      status: () => this.toggleAttribute('live', this.engine.isLive),
    });
  }

  protected abstract command(command: Command): void;

  protected used(device: Device, action: Action): void {
    this.controlHints?.used(device, action);
  }

  protected tool(command: Command & IconName, isPossible = true): TemplateResult {
    return html`
      <button
        class="icon"
        aria-label=${common().controls[command]}
        ?disabled=${!isPossible}
        @click=${() => this.command(command)}
      >
        ${icon(command)}
      </button>
    `;
  }

  protected renderStage(parts: StageParts): TemplateResult | null {
    return wellStage(this.engine, parts);
  }

  protected renderGame({
    tools,
    noteBars = 0,
    notes,
    extras,
    ...parts
  }: SteeredParts): TemplateResult | null {
    const { game, isLive } = this.engine;
    if (!game) return null;
    const { buttons, oneHanded } = settings.value;
    const controlBars = [buttons, oneHanded].filter((choice) => choice !== 'off').length;
    const toolbar = html`<div class="tools ${oneHanded}">${tools}</div>`;
    const actions = LOGIC[game.setup.game].actions(modeOf(game.setup));
    return this.renderStage({
      ...parts,
      bars: controlBars + noteBars,
      variables: { '--pads': controlBars },
      extras: html`
        ${oneHanded === 'off' ? toolbar : null} ${extras}
        <div class="foot">
          ${notes}
          <control-hints
            class=${notes && noteBars < 2 ? 'crowded' : ''}
            ?hidden=${controlBars > 0}
            .actions=${actions}
          ></control-hints>
          ${oneHanded === 'off' ? null : toolbar}
          ${buttons === 'off' ? null : html`<touch-pad ?inert=${!isLive} .input=${this.#player.input}></touch-pad>`}
        </div>
      `,
    });
  }
}
