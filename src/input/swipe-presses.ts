import { isTurn, type Action } from '../engine/action.ts';
import { isButton, type Button, type Buttons } from '../engine/buttons.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Control } from '../engine/well.ts';

/** More than a drag across the well and all the way down it. */
const MOST_STEPS = 40;

/**
 * Makes button presses of gestures, one at a time and in their order. A column or a turn is a press
 * of one tick, which the rules allow at every other tick. A row holds down until the piece has
 * gone lower, and a flick holds it until the piece locks.
 */
export class SwipePresses {
  /** The first is under way. */
  #steps: (Button | 'drop')[] = [];
  #held?: Button;
  /** From the lock that a flick has led to, until the next piece. */
  #isAfterFlick = false;

  get isBusy(): boolean {
    return this.#steps.length > 0;
  }

  /** Tells whether the step was taken on. */
  add(action: Action, control: Control | null): boolean {
    if ((!isButton(action) && action !== 'drop') || this.#steps.length >= MOST_STEPS) return false;
    // After a flick the player is at work on the next piece, which is never lowered unseen.
    const isAhead = this.#steps.includes('drop') || this.#isAfterFlick;
    const lowers = action === 'down' || action === 'drop';
    if (isAhead ? lowers : !control && !isTurn(action)) return false;
    // The rows that a flick passes on its way are part of it.
    while (action === 'drop' && this.#steps.at(-1) === 'down') this.#steps.pop();
    this.#steps.push(action);
    return true;
  }

  /** The button that should be down at the next tick. */
  heldAt({ held, changes }: Buttons, control: Control | null): Button | undefined {
    // Whatever was last asked for has to be read first.
    if (changes.length > 0) return this.#held;
    // Down would lock a piece that rests, and a drag leaves it free to slide.
    while (control?.resting && this.#steps.at(0) === 'down') this.#steps.shift();
    const step = control ? this.#steps.at(0) : undefined;
    if (step === 'down' || step === 'drop') return (this.#held = 'down');
    const isTapped = step !== undefined && !held.includes(step);
    if (isTapped) this.#steps.shift();
    return (this.#held = isTapped ? step : undefined);
  }

  notice({ type }: GameEvent): void {
    if ((type === 'lower' || type === 'fall') && this.#steps.at(0) === 'down') this.#steps.shift();
    if (type === 'spawn') this.#isAfterFlick = false;
    if (type === 'ready') this.clear();
    if (type !== 'lock') return;
    const flickAt = this.#steps.indexOf('drop');
    this.#isAfterFlick = flickAt >= 0;
    this.#steps = this.#isAfterFlick ? this.#steps.slice(flickAt + 1) : [];
  }

  clear(): void {
    this.#steps = [];
    this.#held = undefined;
    this.#isAfterFlick = false;
  }
}
