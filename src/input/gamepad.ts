/** Button indices in the standard mapping. */
export const DPAD = { up: 12, down: 13, left: 14, right: 15 } as const;

/** The gap between the two keeps a stick that hovers at the edge from pressing again and again. */
const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;

/** Some browsers offer gamepads only in a secure context. */
export const connectedPads = (): Gamepad[] =>
  'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];

/** Tells what has changed on all gamepads together, with the left stick counted as the d-pad. */
export class GamepadReader {
  #down = new Set<number>();
  #isWatching = false;

  /** A button that is already down at the first reading is not a press. */
  read({ stickUp = true } = {}): { pressed: number[]; released: number[] } {
    const before = this.#down;
    const down = new Set<number>();
    const tilt = (button: number, amount: number) => {
      if (amount > (before.has(button) ? STICK_RELEASE : STICK_PRESS)) down.add(button);
    };
    for (const { buttons, axes } of connectedPads()) {
      buttons.forEach(({ pressed }, button) => pressed && down.add(button));
      const [x = 0, y = 0] = axes;
      tilt(DPAD.left, -x);
      tilt(DPAD.right, x);
      tilt(DPAD.down, y);
      if (stickUp) tilt(DPAD.up, -y);
    }
    const pressed = this.#isWatching ? [...down].filter((button) => !before.has(button)) : [];
    this.#down = down;
    this.#isWatching = true;
    return { pressed, released: [...before].filter((button) => !down.has(button)) };
  }

  /** Makes the next reading a first one. */
  lookAway(): void {
    this.#isWatching = false;
  }
}
