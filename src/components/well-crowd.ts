import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { isBattle, othersOf, remainingOf, seatsOf, type Game } from '../engine/game.ts';
import { placesOf } from '../engine/match/places.ts';
import { formatNumber, formatTime } from '../words/format.ts';
import { t } from '../words/translate.ts';
import './attack-tray.ts';
import { crowdStyles } from './crowd-styles.ts';
import { EngineElement } from './engine-element.ts';
import { badgeOf, type Badge } from './faces.ts';
import './game-board.ts';
import './small-well.ts';

/** A tile's height for each unit of its width. A large one has a tray and a line under its well. */
const SHAPES = { small: 2.05, large: 2.35 };
/** In px: a narrower tile shows no name. */
const TINY_WIDTH = 30;
const NAME_WIDTH = 96;

const SIGHT = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6" />
</svg>`;
const BOLT = html`<svg class="attacking" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M14 1L4 14h6l-1 9 11-14h-7z" />
</svg>`;

/** The number of columns at which so many tiles are widest in a box, and that width. */
function gridIn(box: { width: number; height: number }, count: number, shape: number) {
  const grids = Array.from({ length: count }, (_, index) => {
    const columns = Math.ceil(count / (index + 1));
    return {
      columns,
      width: Math.floor(Math.min(box.width / columns, box.height / (index + 1) / shape)),
    };
  });
  return grids.sort((a, b) => b.width - a.width).at(0) ?? { columns: 1, width: 0 };
}

/** How a racer is getting on: their time, the rows that are left, or their score. */
export function progressOf(game: Game, seat: number): string {
  const { score, tick, outcome } = game.players[seat];
  const left = remainingOf(game, seat);
  if (left === undefined) return formatNumber(score);
  return outcome === 'finished' ? formatTime(tick, 2) : t('crowd.left', { count: left });
}

/** Many wells, as large as its box allows. Beside a player's own, it marks their target and their attackers. */
@customElement('well-crowd')
export class WellCrowd extends EngineElement {
  static override styles = crowdStyles;

  /** By seat. */
  @property({ attribute: false }) badges: readonly Badge[] = [];
  /** It shows every seat in full, with `seat` first. Otherwise it shows all but `seat`, small. */
  @property({ type: Boolean, reflect: true }) large = false;
  /** What a tap on a well does, and the words for that. */
  @property({ attribute: false }) choice?: {
    label: (name: string) => string;
    choose: (seat: number) => void;
  };

  #box = { width: 0, height: 0 };

  /** For an attack to fly from or to. */
  tileOf(seat: number): Element | null {
    return this.renderRoot.querySelector(`[data-seat="${seat}"]`);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.#box = contentRect;
      this.#fit();
    });
    observer.observe(this);
    this.untilDisconnected(() => observer.disconnect());
  }

  protected override render() {
    const game = this.engine?.game;
    if (!game) return null;
    const types = isBattle(game)
      ? (['aim'] as const)
      : (['clear', 'score', 'link', 'end'] as const);
    for (const seat of seatsOf(game))
      this.engine?.track(seat, ...types, 'out', 'verdict', 'presence', 'ready');
    const places = placesOf(game);
    const seats = [...(this.large ? [this.seat] : []), ...othersOf(game, this.seat)];
    return html`<div class="tiles">
      ${seats.map((seat) => this.#renderTile(game, seat, places[seat]))}
    </div>`;
  }

  protected override updated(): void {
    this.#fit();
  }

  #fit(): void {
    const shape = SHAPES[this.large ? 'large' : 'small'];
    const count = this.badges.length - (this.large ? 0 : 1);
    const { columns, width } = gridIn(this.#box, count, shape);
    this.style.setProperty('--across', `${columns}`);
    this.style.setProperty('--width', `${width}px`);
    this.style.setProperty('--height', `${Math.floor(width * shape)}px`);
    // Room that is spare across goes to the names, and makes a well easier to tap.
    const slot = Math.floor(
      Math.min(this.#box.width / columns, Math.max(NAME_WIDTH, this.large ? 1.6 * width : width)),
    );
    this.style.setProperty('--slot', `${slot}px`);
    this.toggleAttribute('tiny', slot < TINY_WIDTH);
  }

  #renderTile(game: Game, seat: number, place: number): TemplateResult {
    const { match, players } = game;
    const { outcome, isAway } = players[seat];
    const isOut = match ? match.topOuts[seat] !== null : outcome === 'lost';
    const isAimed = (from: number, to: number) =>
      isBattle(game) &&
      !this.large &&
      !isOut &&
      match?.topOuts[this.seat] === null &&
      match.garbage[from].target === to;
    const [target, attacker] = [isAimed(this.seat, seat), isAimed(seat, this.seat)];
    const hasPlace = players.length > 2 && (isOut || outcome !== null);
    const content = html`
      <span class="name"
        >${this.large ? null : '★'.repeat(match?.wins[seat] ?? 0)}${badgeOf(this.badges[seat])}</span
      >
      ${this.large ? this.#renderWell(game, seat, place) : html`<small-well .seat=${seat}></small-well>`}
      <span class="marks">${target ? SIGHT : null}${attacker ? BOLT : null}</span>
      ${hasPlace || (!isBattle(game) && !this.large) ? html`<span class="over">${place}</span>` : null}
      ${isAway && !outcome && (match || this.large) ? html`<span class="over word">${t('crowd.away')}</span>` : null}
    `;
    const classes = classMap({ tile: true, out: isOut, target, attacker });
    const { choice } = this;
    if (!choice) return html`<div class=${classes} data-seat=${seat}>${content}</div>`;
    const roles = [
      target && t('crowd.target'),
      attacker && t('crowd.attacker'),
      isOut && t('crowd.out'),
    ];
    return html`<button
      class=${classes}
      data-seat=${seat}
      aria-label=${[choice.label(this.badges[seat].name), ...roles].filter(Boolean).join(t('common.comma'))}
      @mousedown=${(event: Event) => event.preventDefault()}
      @click=${() => choice.choose(seat)}
    >
      ${content}
    </button>`;
  }

  #renderWell(game: Game, seat: number, place: number): TemplateResult {
    return html`
      <game-board .seat=${seat}></game-board>
      ${game.match && html`<span class="strip"></span><attack-tray .seat=${seat}></attack-tray>`}
      <span class="note">${this.#noteOn(game, seat, place)}</span>
    `;
  }

  #noteOn(game: Game, seat: number, place: number): string {
    const { match } = game;
    if (!match) return `${t('crowd.place', { place })} · ${progressOf(game, seat)}`;
    const isAiming =
      isBattle(game) &&
      match.wins.length > 2 &&
      match.topOuts[seat] === null &&
      match.endTick === null;
    const aim = isAiming ? `→ ${this.badges[match.garbage[seat].target].name}` : '';
    return `${'★'.repeat(match.wins[seat])} ${aim}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'well-crowd': WellCrowd;
  }
}
