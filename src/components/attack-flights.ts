import { css } from 'lit';
import { customElement } from 'lit/decorators.js';
import { widthOf, type Point } from '../engine/field.ts';
import { rivalOf } from '../engine/match/match.ts';
import { SPECS } from '../engine/specs.ts';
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

/** Shows each attack of a match flying from its sender's well to the tray of the other's. */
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

  /** By seat: the colour of its last deed, and what it has sent since the last frame. */
  readonly #colours = [GOLD, GOLD];
  readonly #sent = [0, 0];

  protected override readonly subscriber: Subscriber = {
    event: (event, seat) => {
      const game = this.engine?.game;
      const deed = game && deedOf(event, game, seat);
      if (deed) this.#colours[seat] = deed.colour;
      if (event.type === 'attack') this.#sent[seat] += event.amount;
    },
    frame: () => {
      this.#sent.forEach(
        (amount, seat) => amount > 0 && !this.look.still && this.#launch(seat, amount),
      );
      this.#sent.fill(0);
    },
  };

  #partOf(tag: 'game-board' | 'attack-tray', seat: number) {
    const screen = this.getRootNode() as ParentNode;
    return [...screen.querySelectorAll(tag)].find((each) => each.seat === seat);
  }

  /** The middle of an element, from this one's corner. */
  #placeOf(element: Element): Point {
    const [own, { left, top, width, height }] = [this, element].map((each) =>
      each.getBoundingClientRect(),
    );
    return { x: left + width / 2 - own.left, y: top + height / 2 - own.top };
  }

  #launch(seat: number, amount: number): void {
    const rival = rivalOf(seat);
    const receiver = this.engine?.game?.players[rival];
    const [well, tray] = [this.#partOf('game-board', seat), this.#partOf('attack-tray', rival)];
    const target = tray?.shadowRoot?.querySelector('b');
    if (!receiver || !well || !target) return;
    const rows = SPECS[receiver.game].attackIcons ? amount / widthOf(receiver.field) : amount;
    const weight = this.look.calm ? 0 : Math.min(1, rows / HEAVIEST);
    const [from, to] = [this.#placeOf(well), this.#placeOf(target)];
    const add = (className: string) => {
      const element = addOverlay(this.renderRoot, 'div', className);
      element.style.cssText = `color: ${this.#colours[seat]}; font-size: ${4.5 + 6 * weight}cqmin`;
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
    target.parentElement?.animate(
      { translate: ['0', `0 ${25 + 50 * weight}%`, '0'], offset: [0, 0.2] },
      landing,
    );
  }
}
