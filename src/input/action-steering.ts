import type { Handling } from '../catalogue/mode.ts';
import type { Action } from '../engine/action.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Settings } from '../formats/stored/settings.ts';
import { AutoRepeat, isDirection } from './auto-repeat.ts';
import { DropGuard } from './drop-guard.ts';
import { EarlyPresses } from './early-presses.ts';
import { Refusals } from './refusals.ts';
import type { Steering, SteeringHost, TimedAction } from './steering.ts';

export interface ActionHost extends SteeringHost {
  settings(): Settings;
  /** Already chosen for the game and mode. */
  handling(): Handling;
}

/** For rules that take actions. It repeats held directions as the player's settings say. */
export class ActionSteering implements Steering {
  readonly #guard = new DropGuard();
  readonly #early = new EarlyPresses();
  readonly #refusals = new Refusals();
  readonly #repeat: AutoRepeat;
  #eventsNoticed = 0;

  constructor(private readonly host: ActionHost) {
    this.#repeat = new AutoRepeat({
      handling: () => host.handling(),
      control: () => (host.isLive() ? host.game.control : null),
      act: (action) => this.#act(action, false),
    });
  }

  get isBusy(): boolean {
    return this.#repeat.isHeld;
  }

  press(press: TimedAction): void {
    if (isDirection(press.action)) this.#repeat.press(press.action, press.time);
    this.swipe(press, true);
  }

  release(action: Action | undefined, time: number, isLast: boolean): void {
    this.#guard.released(action === 'drop', time);
    if (!action || !isDirection(action) || !isLast) return;
    this.#repeat.release(action, time);
    this.advance(time);
  }

  swipe(step: TimedAction, isFresh: boolean): boolean {
    const changed = this.#send(step, isFresh);
    this.advance(step.time);
    return changed;
  }

  advance(time: number): void {
    for (const press of this.#early.takeDue()) this.#send(press, true);
    this.#repeat.advance(time);
  }

  notice(event: GameEvent, time: number): void {
    const { type } = event;
    this.#eventsNoticed++;
    this.#guard.notice(event, time);
    if (type === 'spawn') this.#early.newPiece(time);
    if (type === 'spawn' || type === 'hold')
      this.#repeat.newPiece(time, this.host.settings().dasCut);
  }

  releaseAll(): void {
    this.#early.clear();
    this.#repeat.releaseAll();
  }

  #send(press: TimedAction, isFresh: boolean): boolean {
    const { host } = this;
    const { device, action, time } = press;
    if (!host.isLive()) return false;
    if (!host.game.control && this.#early.keep(press)) return false;
    if (action === 'drop' && this.#guard.blocks(time, host.settings().dropGuard)) return false;
    if (isFresh) host.used(device, action);
    return host.game.control !== null && this.#act(action, isFresh);
  }

  #act(action: Action, isFresh: boolean): boolean {
    const { game } = this.host;
    const eventsBefore = this.#eventsNoticed;
    const changed = game.act(action);
    // Where Down locks a piece that rests, it has not been refused.
    if (action === 'down' && game.control?.pressToLockTicks !== undefined) return changed;
    // Arming a quick turn changes the game, but has no event: to the player that turn was refused.
    if (this.#eventsNoticed > eventsBefore) this.#refusals.worked(action);
    else if (this.#refusals.refused(action, isFresh)) game.reportBlocked();
    return changed;
  }
}
