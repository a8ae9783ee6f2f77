import { isTurn } from '../engine/action.ts';
import type { TimedAction } from './steering.ts';

const BUFFER_MS = 100;

/** Saves the last turn and the last hold pressed just before a piece appears, for that piece. */
export class EarlyPresses {
  #hold?: TimedAction;
  #turn?: TimedAction;
  #due: TimedAction[] = [];

  /** Whether the press is of a kind that can wait. */
  keep(press: TimedAction): boolean {
    if (press.action === 'hold') this.#hold = press;
    else if (isTurn(press.action)) this.#turn = press;
    else return false;
    return true;
  }

  newPiece(time: number): void {
    // The hold goes first, so that the turn is not put away with the piece.
    const kept = [this.#hold, this.#turn].filter((press) => press !== undefined);
    this.clear();
    this.#due = kept.filter((press) => time - press.time <= BUFFER_MS);
  }

  takeDue(): TimedAction[] {
    return this.#due.splice(0);
  }

  clear(): void {
    this.#hold = this.#turn = undefined;
    this.#due = [];
  }
}
