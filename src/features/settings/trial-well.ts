import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { PRACTICE_MODE } from '../../catalogue/catalogue.ts';
import { makeSetup, newSeed } from '../../catalogue/variant.ts';
import { EngineController } from '../../components/engine-controller.ts';
import '../../components/game-board.ts';
import type { GameBoard } from '../../components/game-board.ts';
import { emptyBoard } from '../../engine/board.ts';
import { ONLY_SEAT, startGame } from '../../engine/game.ts';
import { Recording } from '../../engine/history/recording.ts';
import type { GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { boundTo } from '../../input/bindings.ts';
import { connectedPads } from '../../input/gamepad.ts';
import { InputController } from '../../input/input-controller.ts';
import { settings } from '../../storage/settings.ts';
import { AppElement } from '../../ui/app-element.ts';

/** Where the game allows a well this low. */
const ROWS = 11;

/** A game to try handling on, live only while it has the focus. Nothing of it is saved. */
@customElement('trial-well')
export class TrialWell extends AppElement {
  static override styles = css`
    :host {
      display: grid;
      padding: 4px;
      border-radius: 8px;
      cursor: pointer;
      touch-action: none;
      -webkit-user-select: none;
      user-select: none;
    }
  `;

  @property() game: GameName = 'lines';
  @query('game-board') private board!: GameBoard | null;

  readonly #engine = new EngineController(this);
  readonly #input = new InputController(this, this.#engine, {
    seat: ONLY_SEAT,
    mode: () => ({ game: this.game, mode: PRACTICE_MODE }),
    keys: this,
    cellSize: () => this.board?.cellSize ?? 0,
    command: (command) => command === 'pause' && this.#engine.pause(),
  });

  constructor() {
    super();
    const engine = this.#engine;
    const wake = () => {
      this.focus({ preventScroll: true });
      engine.start();
    };
    // These come before the input's own listeners, so the press that wakes the game also plays.
    this.addEventListener('pointerdown', wake);
    this.addEventListener('keydown', ({ code }) => {
      if ((boundTo(settings.value.keys, code) ?? 'pause') !== 'pause') wake();
    });
    // A gamepad on its way down the page must not be caught; its confirm button clicks.
    this.addEventListener('focus', () => connectedPads().length === 0 && engine.start());
    this.addEventListener('click', wake);
    this.addEventListener('blur', () => {
      this.#input.controls.releaseAll();
      engine.pause();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.tabIndex = 0;
    // Scrolling or sliding by touch does not move the focus.
    const leave = (event: Event) => event.composedPath().includes(this) || this.blur();
    addEventListener('pointerdown', leave, { signal: this.connection });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { game } = this;
    const isLost = this.#engine.status === 'over';
    if (!isLost && !changed.has('game')) return;
    const board = { ...emptyBoard(game), height: Math.max(SPECS[game].heights.min, ROWS) };
    const seed = newSeed();
    const setup = makeSetup({ game, mode: PRACTICE_MODE }, { seed, board });
    this.#engine.runner.load(new Recording(startGame(setup)));
    if (isLost) this.#engine.start();
  }

  protected override render() {
    return html`<game-board></game-board>`;
  }
}
