import { css } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Point } from '../engine/field.ts';
import { inRows } from '../engine/match/aim.ts';
import { deedOf, GOLD } from './deeds.ts';
import type { Subscriber } from './engine-controller.ts';
import { EngineElement } from './engine-element.ts';
import { addOverlay, playOnce } from './render/overlay.ts';

const FLIGHT_MS = 430;
/** A bolt is so many dots, each a little later and smaller than the one before. */
const DOTS = 9;
const DOT_GAP_MS = 13;
/** The points of its arc. */
const STEPS = 10;
/** An attack of so many rows looks as heavy as any. */
const HEAVIEST = 8;

/** Keyframes along an arc that bulges upward, and stays on the screen. */
function arc(from: Point, to: Point, scale: number): Keyframe[] {
  const bulge = 0.3 * Math.hypot(to.x - from.x, to.y - from.y);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = step / STEPS;
    const x = from.x + (to.x - from.x) * share;
    const level = from.y + (to.y - from.y) * share;
    const y = level - Math.min(bulge, 0.6 * level) * Math.sin(Math.PI * share);
    return { opacity: scale, transform: `translate(${x}px, ${y}px) scale(${scale})` };
  });
}

/** Shows each attack of a match flying from its sender's well to the tray of its target. */
@customElement('attack-flights')
export class AttackFlights extends EngineElement {
  static override styles = css`
    :host {
      position: absolute;
      z-index: 1;
      inset: 0;
      overflow: clip;
      pointer-events: none;
    }
    div {
      position: absolute;
      width: 1em;
      height: 1em;
      margin: -0.5em;
      border-radius: 50%;
      opacity: 0;
    }
    .dot {
      background: radial-gradient(closest-side, #fff 25%, currentColor 50%, #0000);
    }
    .impact {
      box-shadow:
        0 0 0.2em 0.06em,
        inset 0 0 0.2em 0.06em;
    }
  `;

  /** It leaves out attacks between other seats than `seat`. */
  @property({ type: Boolean }) ownOnly = false;

  /** By seat: the colour of its last deed, and what it has sent since the last frame. */
  readonly #colours: string[] = [];
  readonly #sent = new Map<number, { to: number; amount: number }>();

  protected override readonly subscriber: Subscriber = {
    event: (event, seat) => {
      const game = this.engine?.game;
      const deed = game && deedOf(event, game, seat);
      if (deed) this.#colours[seat] = deed.colour;
      if (event.type !== 'attack' || (this.ownOnly && ![seat, event.to].includes(this.seat)))
        return;
      this.#sent.set(seat, {
        to: event.to,
        amount: event.amount + (this.#sent.get(seat)?.amount ?? 0),
      });
    },
    frame: () => {
      if (!this.look.still)
        for (const [seat, { to, amount }] of this.#sent) this.#launch(seat, to, amount);
      this.#sent.clear();
    },
  };

  /** A seat's own element on the screen, or else its tile in the crowd. */
  #partOf(tag: 'game-board' | 'attack-tray', seat: number) {
    const screen = this.getRootNode() as ParentNode;
    const own = [...screen.querySelectorAll(tag)].find((each) => each.seat === seat);
    return own ?? screen.querySelector('well-crowd')?.tileOf(seat);
  }

  /** The middle of an element, from this one's corner. */
  #placeOf(element: Element): Point {
    const [own, { left, top, width, height }] = [this, element].map((each) =>
      each.getBoundingClientRect(),
    );
    return { x: left + width / 2 - own.left, y: top + height / 2 - own.top };
  }

  #launch(seat: number, receiver: number, amount: number): void {
    const game = this.engine?.game;
    const [well, tray] = [this.#partOf('game-board', seat), this.#partOf('attack-tray', receiver)];
    const count = tray?.shadowRoot?.querySelector('b');
    const target = count ?? tray;
    if (!game || !well || !target) return;
    const rows = inRows(game, receiver, amount);
    const weight = this.look.calm ? 0 : Math.min(1, rows / HEAVIEST);
    const [from, to] = [this.#placeOf(well), this.#placeOf(target)];
    const add = (className: string) => {
      const element = addOverlay(this.renderRoot, 'div', className);
      element.style.cssText = `color: ${this.#colours[seat] ?? GOLD}; font-size: ${4.5 + 6 * weight}cqmin`;
      return element;
    };

    for (let dot = 0; dot < DOTS; dot++) {
      const timing = { duration: FLIGHT_MS, delay: dot * DOT_GAP_MS, easing: 'ease-in' };
      playOnce(add('dot'), arc(from, to, 1 - (0.8 * dot) / DOTS), timing);
    }
    const landing = { delay: FLIGHT_MS, duration: 380, easing: 'ease-out' };
    const ring = (scale: number) => `translate(${to.x}px, ${to.y}px) scale(${scale})`;
    playOnce(
      add('impact'),
      [
        { opacity: 1, transform: ring(0.5) },
        { opacity: 0, transform: ring(3) },
      ],
      landing,
    );
    count?.parentElement?.animate(
      { translate: ['0', `0 ${25 + 50 * weight}%`, '0'], offset: [0, 0.2] },
      landing,
    );
  }
}
