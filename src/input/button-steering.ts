import type { Action } from '../engine/action.ts';
import { areAtRest, BUTTONS, isButton, isDown, type Button } from '../engine/buttons.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Steering, SteeringHost, TimedAction } from './steering.ts';
import { SwipePresses } from './swipe-presses.ts';

/**
 * For rules that read buttons. It keeps the game's buttons as the hands hold them, so a key that was
 * let go during a pause, or held through a countdown, is right at the first tick after it.
 */
export class ButtonSteering implements Steering {
  readonly #held = new Set<Button>();
  readonly #swipes = new SwipePresses();

  constructor(private readonly host: SteeringHost) {}

  get isBusy(): boolean {
    const { pad } = this.host.game;
    return this.#swipes.isBusy || this.#held.size > 0 || (!!pad && !areAtRest(pad.buttons));
  }

  press({ device, action }: TimedAction): void {
    if (!isButton(action) || !this.host.isLive()) return;
    this.host.used(device, action);
    // A second key for the same button makes a new press.
    if (this.#held.delete(action)) this.advance();
    this.#held.add(action);
    this.advance();
  }

  release(action: Action | undefined, _time: number, isLast: boolean): void {
    if (action && isButton(action) && isLast && this.#held.delete(action)) this.advance();
  }

  swipe({ device, action }: TimedAction, isFresh: boolean): boolean {
    const { host } = this;
    if (!host.isLive() || !this.#swipes.add(action, isFresh, host.game.control)) return false;
    if (isFresh) host.used(device, action);
    this.advance();
    return true;
  }

  advance(): void {
    const { pad, control } = this.host.game;
    if (!pad) return;
    const swiped = this.#swipes.heldAt(pad.buttons, control);
    for (const button of BUTTONS) {
      const isWanted = this.#held.has(button) || button === swiped;
      if (isWanted !== isDown(pad.buttons, button)) pad.change(button, isWanted);
    }
  }

  notice(event: GameEvent): void {
    this.#swipes.notice(event);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#swipes.clear();
  }
}
