import type { Action } from '../engine/action.ts';
import type { Button, Buttons } from '../engine/buttons.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Control } from '../engine/well.ts';

export type Device = 'touch' | 'keys' | 'gamepad';

export interface TimedAction {
  device: Device;
  action: Action;
  time: number;
}

/** One seat of the running game, as input sees it. Times are on the clock of `event.timeStamp`. */
export interface Steerable {
  /** Plays the ticks that were due before `time`, so that an action lands between the right two. */
  catchUp(time: number): void;
  /** When the page last came out of a freeze. */
  readonly stallEnd: number;
  /** Whether the action changed anything. */
  act(action: Action): boolean;
  /** Lets the player hear that a move was refused. The game and its log stay as they are. */
  reportBlocked(): void;
  /** Null while there is no piece to steer: in a countdown, between pieces, paused or over. */
  readonly control: Control | null;
  /** Under rules that read buttons. */
  readonly pad?: Pad;
}

/** The buttons as the game has them. */
export interface Pad {
  readonly buttons: Buttons;
  /** Whether that changed anything. */
  change(button: Button, goesDown: boolean): boolean;
}

/** Turns what the hands do into what the rules take: actions, or presses and releases. */
export interface Steering {
  /** Whether it has something to do at the coming ticks. */
  readonly isBusy: boolean;
  /** A key or a button has gone down. */
  press(press: TimedAction): void;
  /** One has come up. `isLast` unless another is still held for the same thing. */
  release(action: Action | undefined, time: number, isLast: boolean): void;
  /** A step of a gesture. `isFresh` is false as it carries on. Tells whether it may have changed anything. */
  swipe(step: TimedAction, isFresh: boolean): boolean;
  /** Sends what is due by `time`. */
  advance(time: number): void;
  /** Only takes note, so it is safe to call while the game is changing. */
  notice(event: GameEvent, time: number): void;
  releaseAll(): void;
}

export interface SteeringHost {
  game: Steerable;
  /** True in a countdown and in play. Otherwise no action is sent, but commands are. */
  isLive(): boolean;
  /** Told of each deliberate press or gesture, but no repeat, just before its action is sent. */
  used(device: Device, action: Action): void;
}
