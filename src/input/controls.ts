import { isAction, type Action } from '../engine/action.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Bindable, Command } from '../formats/stored/settings.ts';
import type { PauseCause } from '../runtime/game-runner.ts';
import { ActionSteering, type ActionHost } from './action-steering.ts';
import { boundTo } from './bindings.ts';
import { ButtonSteering } from './button-steering.ts';
import { GamepadReader } from './gamepad.ts';
import type { Gesture } from './gesture.ts';
import { holdCommand } from './held-command.ts';
import { bindKeyboard, type KeyTarget } from './keyboard.ts';
import { DPAD } from './pad-axes.ts';
import { bindPointers, type PointerTarget } from './pointers.ts';
import type { Device, Steering } from './steering.ts';

/** One player's share of the devices, where two people play. */
interface DeviceShare {
  hasPad: (place: number) => boolean;
  /** The codes of the other player's keys. */
  otherKeys: () => string[];
  /** Touches that land in it are this player's. It may be upside down. */
  area: () => Element | undefined;
}

export interface InputHost extends ActionHost {
  share?: DeviceShare;
  /** In CSS pixels. */
  cellSize(): number;
  command(command: Command): void;
  /**
   * Is called when play should pause, as when the window loses focus. All inputs are released
   * first.
   */
  interrupted(cause?: PauseCause): void;
}

/** A key's code, a gamepad button's index, or the action of a button on the screen. */
type InputId = string | number;

/** After this long without a poll, the gamepad has been steering the menus. */
const POLL_GAP_MS = 400;
/** A board that is not laid out yet has no size to measure a drag by. */
const MIN_CELL_PIXELS = 8;

/** Turns keys, touches and gamepads into the moves and commands of one player. */
export class Controls {
  readonly #held = new Map<InputId, { name: Bindable }>();
  readonly #gestures = new Map<number, Gesture>();
  readonly #pads = new GamepadReader();
  readonly #byActions: Steering;
  readonly #byButtons: Steering;
  #polledAt = -Infinity;
  /** The end of the last stall in which a press was made. */
  #lastStallEnd = -Infinity;

  constructor(private readonly host: InputHost) {
    this.#byActions = new ActionSteering(host);
    this.#byButtons = new ButtonSteering(host);
  }

  /** Whether something is held or under way, so that the coming ticks and frames are needed. */
  get isBusy(): boolean {
    return this.#steering.isBusy;
  }

  /** Listens until the function that it returns is called. */
  attach(surface: HTMLElement, keys: EventTarget = window): () => void {
    const { host } = this;
    const listening = new AbortController();
    const { signal } = listening;
    const interrupt = () => this.#interrupt();
    const target: KeyTarget & PointerTarget = {
      ...host.share,
      settings: () => host.settings(),
      isLive: () => host.isLive(),
      isStale: (time) => time < host.game.stallEnd,
      command: (command) => host.command(command),
      catchUp: (time) => host.game.catchUp(time),
      press: (code, name, time) => this.#pressInput(code, 'keys', name, time),
      release: (code, time) => this.#releaseInput(code, time),
      scale: () => {
        const cell = Math.max(MIN_CELL_PIXELS, host.cellSize());
        return { cell, column: (cell * 100) / host.settings().sensitivity };
      },
      send: (action, time, isFresh) =>
        !(isFresh && this.#rejectsAfterStall(time)) &&
        this.#steering.swipe({ device: 'touch', action, time }, isFresh),
      cancelled: interrupt,
    };
    bindKeyboard(keys, target, signal);
    bindPointers(surface, this.#gestures, target, signal);

    window.addEventListener('blur', interrupt, { signal });
    window.addEventListener('gamepaddisconnected', () => this.#interrupt('unplugged'), { signal });
    // Some builds of WebKit have only the older event.
    const orientation = (screen as Partial<Screen>).orientation;
    if (orientation) orientation.addEventListener('change', interrupt, { signal });
    else window.addEventListener('orientationchange', interrupt, { signal });
    return () => {
      listening.abort();
      this.releaseAll();
    };
  }

  /** Sends what is due by `time`. Call it before each tick, after a spawn and as a frame ends. */
  advance(time: number): void {
    this.#steering.advance(time);
  }

  /** Only takes note, so it is safe to call from within `act`. */
  notice(event: GameEvent, time: number): void {
    const { type } = event;
    this.#steering.notice(event, time);
    if (type === 'lock') this.#gestures.forEach((gesture) => gesture.pieceLocked());
    if (type === 'spawn' || type === 'hold')
      this.#gestures.forEach((gesture) => gesture.newPiece());
  }

  /** For a button on the screen. */
  press(action: Action, time: number): void {
    this.#pressInput(action, 'touch', action, time);
  }

  release(action: Action, time: number): void {
    this.#releaseInput(action, time);
  }

  pollGamepad(time: number): void {
    if (time - this.#polledAt > POLL_GAP_MS) this.#pads.ignoreHeld();
    this.#polledAt = time;
    const { gamepad } = this.host.settings();
    const { pressed, released } = this.#pads.read({
      isBound: (input) => boundTo(gamepad, input) !== undefined,
      // A stick swung from side to side passes through up too easily to drop the piece there.
      stickUp: !gamepad.drop.includes(DPAD.up),
      isRead: this.host.share?.hasPad,
    });
    for (const button of released) this.#releaseInput(button, time);
    for (const button of pressed) {
      const name = boundTo(gamepad, button);
      if (name) this.#pressInput(button, 'gamepad', name, time);
    }
    if (!this.host.isLive()) this.#pads.ignoreHeld();
  }

  releaseAll(): void {
    this.#held.clear();
    this.#gestures.clear();
    this.#byActions.releaseAll();
    this.#byButtons.releaseAll();
    this.#pads.ignoreHeld();
  }

  get #steering(): Steering {
    return this.host.game.pad ? this.#byButtons : this.#byActions;
  }

  #interrupt(cause?: PauseCause): void {
    this.releaseAll();
    this.host.interrupted(cause);
  }

  /**
   * Presses that are made while the page is frozen all arrive when it recovers, and the player
   * could not see their effect. The first is let through if the game is still live, which means
   * that nothing falls in it. Any more are rejected, and pause the game.
   */
  #rejectsAfterStall(time: number): boolean {
    const { stallEnd } = this.host.game;
    if (time >= stallEnd) return false;
    const isFirst = this.#lastStallEnd !== stallEnd && this.host.isLive();
    this.#lastStallEnd = stallEnd;
    if (!isFirst) this.#interrupt('stalled');
    return !isFirst;
  }

  #pressInput(input: InputId, device: Device, name: Bindable, time: number): void {
    const { host } = this;
    const wasLive = host.isLive();
    host.game.catchUp(time);
    // A stall has just paused the game, and a press that was meant to pause must not resume it.
    if (this.#rejectsAfterStall(time) || (wasLive && !host.isLive())) return;
    const entry = { name };
    this.#held.set(input, entry);
    if (isAction(name)) return this.#steering.press({ device, action: name, time });
    // Nobody polls a gamepad once play has stopped, so its release would go unseen.
    const isHeld = () => this.#held.get(input) === entry && (device !== 'gamepad' || host.isLive());
    holdCommand(name, host.settings().tapToRestart, () => host.command(name), isHeld);
  }

  #releaseInput(input: InputId, time: number): void {
    const entry = this.#held.get(input);
    if (!entry) return;
    this.host.game.catchUp(time);
    this.#held.delete(input);
    const isLast = [...this.#held.values()].every(({ name }) => name !== entry.name);
    this.#steering.release(isAction(entry.name) ? entry.name : undefined, time, isLast);
  }
}
