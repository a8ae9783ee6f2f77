import { css, html, LitElement, svg, type SVGTemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';

export type Mood = 'calm' | 'attack' | 'hit' | 'danger' | 'win' | 'loss';

const INK = '#201a3a';

/** A level's outline, what it wears, and its mouth when it is calm. */
interface Character {
  colour: string;
  body: string;
  extras: SVGTemplateResult;
  mouth: string;
}

const CHARACTERS: Character[] = [
  // A seedling.
  {
    colour: '#8fe08a',
    body: 'M20 10c10 0 16 7 16 15s-6 13-16 13S4 33 4 25s6-15 16-15z',
    extras: svg`<path d="M20 11C13 11 11 7 11 3c5 0 8 2 9 6 1-5 5-7 10-7 0 5-3 9-10 9z" fill="#3fae62" />`,
    mouth: 'M18 31q2 2.2 4 0',
  },
  // A drop of water with pink cheeks.
  {
    colour: '#4fd6e8',
    body: 'M20 1c4 7 17 11 17 23 0 9-7 14-17 14S3 33 3 24C3 12 16 8 20 1z',
    extras: svg`<path d="M7.5 29h2M30.5 29h2" stroke="#ff9db4" stroke-width="3.5" />`,
    mouth: 'M15 30q5 4.5 10 0',
  },
  // A block in spectacles.
  {
    colour: '#ffd15c',
    body: 'M12 7h16q9 0 9 9v13q0 9-9 9H12q-9 0-9-9V16q0-9 9-9z',
    extras: svg`<path d="M3 21h4.5m25 0H37M7.5 22a6.2 6.2 0 1 1 0 .01M20 22a6.2 6.2 0 1 1 0 .01" fill="none" stroke="#8a5a12" stroke-width="1.5" />`,
    mouth: 'M16 32h8',
  },
  // A fighter with a headband.
  {
    colour: '#ff9f55',
    body: 'M20 4c11 0 17 9 17 19 0 9-7 15-17 15S3 32 3 23C3 13 9 4 20 4z',
    extras: svg`<path d="M8 9h24l3 5.5H5zM33 11l4-7 3 5zM34 12l6 0-2 6z" fill="#d93a56" />`,
    mouth: 'M15 31q6 3.5 11-1.5',
  },
  // A cat.
  {
    colour: '#ff6b81',
    body: 'M5 2l10 7q5-1.2 10 0l10-7q2 9 2 21c0 9-7 15-17 15S3 32 3 23Q3 11 5 2z',
    extras: svg`<path d="M7.5 7.5l4.5 3-4.5 3.5zM32.5 7.5l-4.5 3 4.5 3.5z" fill="#ffd0d8" /><path d="M1 28l7 1M2 33l6-1.5M39 28l-7 1M38 33l-6-1.5" stroke="#a8304a" stroke-width="1.2" />`,
    mouth: 'M15 30q2.5 3.5 5 0 2.5 3.5 5 0',
  },
  // A monarch.
  {
    colour: '#b58cff',
    body: 'M20 8c11 0 17 7 17 16s-7 14-17 14S3 33 3 24 9 8 20 8z',
    extras: svg`<path d="M10 13L8 2l7 5 5-7 5 7 7-5-2 11q-10-3-20 0z" fill="#ffc93c" /><circle cx="20" cy="7.5" r="1.6" fill="#d93a56" />`,
    mouth: 'M16 31.5q4 2 8 0',
  },
];

const WHITES = svg`<path d="M14 21v2M26 21v2" stroke="#fff" stroke-width="9" />`;
const line = (path: string, width = 2.4) =>
  svg`<path d=${path} fill="none" stroke=${INK} stroke-width=${width} />`;
const filled = (path: string, colour = INK) => svg`<path d=${path} fill=${colour} />`;
const drip = (x: number, y: number) => filled(`M${x} ${y}q5 7 0 8-5-1 0-8z`, '#d9f4ff');

const EXPRESSIONS: Record<Mood, (mouth: string) => SVGTemplateResult[]> = {
  calm: (mouth) => [WHITES, line('M14.5 22v1M25.5 22v1', 3.2), line(mouth)],
  attack: () => [
    WHITES,
    line('M13 23v.5M24.5 23v.5', 3.2),
    line('M9 16.5l9 3.5M31 16.5L22 20', 2.8),
    filled('M13 29.5h14q-1 6.5-7 6.5t-7-6.5z'),
    filled('M15 30.3h10v1.8H15z', '#fff'),
  ],
  hit: () => [line('M11 19l6 3-6 3M29 19l-6 3 6 3M14 32l3-2 3 2 3-2 3 2')],
  danger: () => [
    WHITES,
    line('M14 20v.1M26 20v.1', 2.6),
    filled('M20 29a3 3.5 0 1 1-.01 0z'),
    drip(35, 11),
  ],
  win: () => [
    line('M10.5 23.5q3.5-6 7 0M22.5 23.5q3.5-6 7 0'),
    filled('M13 28h14q-1 8-7 8t-7-8z'),
    filled('M16.5 34q3.5-3.5 7 0-3.5 2.5-7 0z', '#ff9db4'),
  ],
  loss: () => [line('M10.5 23q4 2 7-1.5M29.5 23q-4 2-7-1.5M16 33q4-4 8 0'), drip(10, 25)],
};

/** The face of a bot. It moves once as its mood changes, and is still otherwise. */
@customElement('bot-face')
export class BotFace extends LitElement {
  static override styles = css`
    :host {
      --time: calc(0.45s * var(--motion));
      display: inline-block;
      flex: none;
      width: 44px;
      aspect-ratio: 1;
      transform-origin: 50% 90%;
    }
    svg {
      display: block;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    :host([mood='attack']) {
      animation: lunge var(--time) ease-out;
    }
    :host([mood='hit']) {
      animation: shake var(--time) linear;
    }
    :host([mood='win']) {
      animation: hop var(--time) ease-out 2;
    }
    :host([mood='loss']) {
      scale: 1.04 0.9;
      transition: scale var(--time);
    }
    @keyframes lunge {
      30% {
        transform: scale(1.2) rotate(-10deg);
      }
    }
    @keyframes shake {
      20%,
      60% {
        transform: rotate(10deg) scaleY(0.88);
      }
      40%,
      80% {
        transform: rotate(-10deg);
      }
    }
    @keyframes hop {
      40% {
        transform: translateY(-14%);
      }
    }
  `;

  @property({ type: Number }) level = 1;
  @property({ reflect: true }) mood: Mood = 'calm';

  protected override render() {
    const { colour, body, extras, mouth } = CHARACTERS[this.level - 1];
    return html`<svg viewBox="0 0 40 40" aria-hidden="true">
      ${filled(body, colour)} ${extras} ${EXPRESSIONS[this.mood](mouth)}
    </svg>`;
  }
}
