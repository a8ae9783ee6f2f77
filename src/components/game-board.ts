import { css, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { isStill } from '../controllers/appearance.ts';
import { CanvasSize, resetCanvas } from '../controllers/canvas-size.ts';
import type { Subscriber } from '../controllers/engine-controller.ts';
import type { GameEvent } from '../engine/events.ts';
import { makeField, rowsOf, widthOf, withBlocks, type Block } from '../engine/field.ts';
import { modeOf } from '../engine/games.ts';
import type { View } from '../engine/rules.ts';
import { captionOf } from '../i18n/captions.ts';
import { common } from '../i18n/common.ts';
import { Brush } from '../render/brush.ts';
import { Effects } from '../render/effects.ts';
import { showSquash, showTrail } from '../render/overlays.ts';
import { penOf, Sprites } from '../render/sprites.ts';
import { paintWell, type Suggestion } from '../render/well.ts';
import { settings } from '../storage/settings.ts';
import { EngineElement } from './engine-element.ts';

/** The well. It fits itself, centred, into whatever box it is given. */
@customElement('game-board')
export class GameBoard extends EngineElement {
  static override styles = css`
    :host {
      display: grid;
      place-content: center;
      contain: size;
    }
    canvas {
      display: block;
    }
    /* The trails and landing blocks that follow it go behind. */
    canvas:first-child {
      position: relative;
      z-index: 1;
    }
    .well {
      position: relative;
      isolation: isolate;
      border-radius: calc(var(--step) * 0.22);
      background:
        linear-gradient(#8a78ff1c, #8a78ff1c) 0 0 / 100% var(--step) no-repeat,
        radial-gradient(circle, var(--grid) 1px, transparent 1.5px) calc(var(--step) / 2)
          calc(var(--step) / 2) / var(--step) var(--step),
        var(--well);
      box-shadow:
        0 0 0 3px var(--well),
        0 0 0 4px var(--edge);
      transition:
        box-shadow calc(0.4s * var(--motion)),
        filter calc(0.6s * var(--motion));
    }
    .danger {
      box-shadow:
        0 0 0 3px var(--well),
        0 0 0 5px #ff6b81,
        0 -6px 28px 2px #ff6b8166;
    }
    .lost {
      filter: saturate(0.25) brightness(0.8);
    }
  `;

  /** Shows an empty well, so that a pause gives no time to think. */
  @property({ type: Boolean }) concealed = false;
  /** A piece to show where the game has none, as on a page of the lab. */
  @property({ attribute: false }) piece: Block[] = [];
  @property({ attribute: false }) suggestions: readonly Suggestion[] = [];
  @query('canvas', true) private canvas!: HTMLCanvasElement | null;

  readonly #size = new CanvasSize(this, () => this.#draw());
  readonly #effects = new Effects();
  readonly #landings = new Map<Block, Animation>();
  #sprites?: Sprites;
  #isStale = true;
  #step = 0;

  protected readonly subscriber: Subscriber = {
    event: (event, seat, time) => {
      if (seat === this.seat) this.#notice(event, time);
    },
    jump: () => {
      this.#effects.clear();
      this.#endLandings();
      this.#isStale = true;
    },
    status: (status) => this.setAttribute('status', status),
    beat: () => {
      if (!this.engine?.isLive || this.player?.piece || !this.#view?.motion) return;
      this.#isStale = true;
      this.engine.requestFrame();
    },
    frame: (time) => {
      const isMoving = this.#effects.isBusy;
      this.#effects.advance(time);
      if (this.#isStale || isMoving) this.#draw();
      if (this.#effects.isBusy) this.engine?.requestFrame();
    },
  };

  /** Board text, with the falling piece in lower case. */
  get text(): string {
    const view = this.#view;
    if (!view) return '';
    const piece = view.piece.map((block) => ({ ...block, kind: block.kind.toLowerCase() }));
    // A row more, for the child of a pair that sticks out above the field.
    const field = [...view.field, ...makeField(widthOf(view.field), 1)];
    return rowsOf(withBlocks(field, piece)).join('\n');
  }

  /** In CSS pixels. */
  get cellSize(): number {
    return this.#step;
  }

  protected override render() {
    return html`<div class="well">
      <canvas role="img" aria-label=${common().board} width="0" height="0"></canvas>
    </div>`;
  }

  protected override updated(): void {
    if (this.engine) this.setAttribute('status', this.engine.status);
    this.#draw();
  }

  get #view(): View | undefined {
    const view = this.engine?.view(this.seat);
    return view ? { ...view, piece: [...view.piece, ...this.piece] } : undefined;
  }

  #notice(event: GameEvent, time: number): void {
    this.#isStale = true;
    const still = isStill();
    // Words for every single line would only be noise.
    const isPlain =
      event.type === 'clear' &&
      event.clear.lines < 2 &&
      event.clear.spin === 'none' &&
      !event.clear.combo;
    this.#effects.notice(event, isPlain ? null : captionOf(event), time, still);
    const [well, sprites] = [this.canvas?.parentElement, this.#sprites];
    if (!well || !sprites) return;
    if (event.type === 'link') this.#endLandings();
    if (event.type === 'drop' && event.rows > 0)
      showTrail(well, sprites, event.blocks, event.rows, still);
    if (still) return;
    if (event.type === 'drop')
      well.animate({ translate: ['0 0', '0 3px', '0 0'] }, { duration: 140, easing: 'ease-out' });
    if (event.type === 'land')
      for (const block of event.blocks) this.#land(block, showSquash(well, sprites, block));
  }

  #land(block: Block, squash: Animation): void {
    this.#landings.set(block, squash);
    squash.addEventListener('finish', () => {
      this.#landings.delete(block);
      this.#isStale = true;
      this.engine?.requestFrame();
    });
  }

  #endLandings(): void {
    for (const squash of this.#landings.values()) squash.cancel();
    this.#landings.clear();
  }

  #draw(): void {
    const { canvas, player } = this;
    const view = this.#view;
    const game = this.engine?.game;
    const well = canvas?.parentElement;
    if (!canvas || !well || !game || !player || !view) return;
    const [columns, rows] = [widthOf(view.field), view.height + 1];
    const cell = this.#size.cellFor(columns, rows);
    if (cell === 0) return;
    this.#isStale = false;
    resetCanvas(canvas, columns * cell, rows * cell);
    const step = cell / devicePixelRatio;
    if (step !== this.#step) well.style.setProperty('--step', `${step}px`);
    this.#step = step;
    const isSteered = !modeOf(game.setup).unplayed;
    well.classList.toggle('danger', view.danger && isSteered && !player.outcome);
    well.classList.toggle('lost', player.outcome === 'lost');
    if (this.concealed) return;
    this.#sprites = Sprites.for(player.game, cell, settings.value);
    const brush = new Brush(penOf(canvas), this.#sprites, columns, rows);
    paintWell(brush, view, {
      ghost: settings.value.ghost,
      still: isStill(),
      effects: this.#effects,
      leftOut: [...this.#landings.keys()],
      suggestions: this.suggestions,
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-board': GameBoard;
  }
}
