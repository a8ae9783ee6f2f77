import type { Action } from '../engine/action.ts';
import { isButton, type Button, type Buttons } from '../engine/buttons.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Control } from '../engine/well.ts';

/** More than a drag across the well and all the way down it. */
const MOST_STEPS = 40;

/**
 * Makes button presses of gestures, one at a time and in their order. A column or a turn is a press
 * of one tick, which the rules allow at every other tick. A row holds down until the piece has
 * gone lower, and a flick holds it until the piece locks. Moves and turns after that wait for the next piece.
 */
export class SwipePresses {
  /** The first is under way. */
  #steps: (Button | 'drop')[] = [];
  #held?: Button;

  get isBusy(): boolean {
    return this.#steps.length > 0;
  }

  /** `isFresh` is false as a gesture carries on. Tells whether the step was taken on. */
  add(action: Action, isFresh: boolean, control: Control | null): boolean {
    // A drag stops short of locking the piece, so a new one from there is meant to.
    const step =
      action === 'down' && isFresh && control?.isDownFinal && !this.isBusy ? 'drop' : action;
    if ((!isButton(step) && step !== 'drop') || this.#steps.length >= MOST_STEPS) return false;
    const isForNext = !control || this.#steps.includes('drop');
    // The next piece is never lowered unseen, nor moved by a drag that was steering the last one.
    if (isForNext && (step === 'down' || step === 'drop' || !(isFresh || this.isBusy)))
      return false;
    // The rows that a flick passes on its way are part of it.
    while (step === 'drop' && this.#steps.at(-1) === 'down') this.#steps.pop();
    this.#steps.push(step);
    return true;
  }

  /** The button that should be down at the next tick. */
  heldAt({ held, changes }: Buttons, control: Control | null): Button | undefined {
    // Whatever was last asked for has to be read first.
    if (changes.length > 0) return this.#held;
    // A drag leaves the piece free to slide.
    while (control?.isDownFinal && this.#steps.at(0) === 'down') this.#steps.shift();
    const step = control ? this.#steps.at(0) : undefined;
    if (step === 'down' || step === 'drop') return (this.#held = 'down');
    const isTapped = step !== undefined && !held.includes(step);
    if (isTapped) this.#steps.shift();
    return (this.#held = isTapped ? step : undefined);
  }

  notice({ type }: GameEvent): void {
    if ((type === 'lower' || type === 'fall') && this.#steps.at(0) === 'down') this.#steps.shift();
    if (type === 'ready') this.clear();
    if (type !== 'lock') return;
    const flickAt = this.#steps.indexOf('drop');
    this.#steps = flickAt < 0 ? [] : this.#steps.slice(flickAt + 1);
  }

  clear(): void {
    this.#steps = [];
    this.#held = undefined;
  }
}
