import { css, html } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import type { LinesPlayer } from '../engine/lines/player.ts';
import type { Subscriber } from './engine-controller.ts';
import { EngineElement } from './engine-element.ts';

/** The charge of a held side, under rules that have one: poor, fair from its first repeat, or full. */
@customElement('das-meter')
export class DasMeter extends EngineElement {
  static override styles = css`
    :host {
      display: inline-block;
      width: 3.4em;
      height: 1.15em;
      contain: strict;
      vertical-align: top;
    }
    div {
      border-radius: 0.3em;
      background:
        linear-gradient(var(--colour) 0 0) 0 100% / var(--charge) 0.22em no-repeat,
        linear-gradient(var(--edge) 0 0) 0 100% / 100% 0.22em no-repeat;
      line-height: 1;
      height: 100%;
      text-align: center;
    }
  `;

  @query('div') private bar!: HTMLElement | null;
  #shown?: number;

  // It changes only while a button is held, and the clock then wakes at every tick.
  protected override readonly subscriber: Subscriber = {
    poll: () => this.#show(),
    ticksToPoll: () => Infinity,
  };

  protected override render() {
    return html`<div></div>`;
  }

  protected override updated(): void {
    this.#show();
  }

  #show(): void {
    const { bar, rules } = this;
    const das = (this.player as LinesPlayer | undefined)?.counters?.das;
    if (!bar || das === undefined || das === this.#shown || rules?.game !== 'lines') return;
    if (!('delay' in rules.timing)) return;
    const { delay, interval } = rules.timing;
    const colour = das >= delay - 1 ? 'good' : das >= delay - interval ? 'accent' : 'warning';
    bar.textContent = String((this.#shown = das));
    bar.style.cssText = `--charge: ${(100 * das) / delay}%; --colour: var(--${colour})`;
  }
}
