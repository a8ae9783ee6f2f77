// State that a screen shows is kept in signals. An element renders again when one that it read changes.
import { computed, signal, type Signal } from '@preact/signals-core';

/** Keeps a field in a signal. It is not for anything that changes in every frame. */
export function observable(prototype: object, name: string): void {
  const signals = new WeakMap<object, Signal<unknown>>();
  const signalOf = (owner: object) => {
    const own = signals.get(owner) ?? signal();
    signals.set(owner, own);
    return own;
  };
  Object.defineProperty(prototype, name, {
    get(this: object) {
      return signalOf(this).value;
    },
    set(this: object, value: unknown) {
      signalOf(this).value = value;
    },
  });
}

/** Calls `react` now, and whenever `read` would give another value, until it is told not to. */
export const watch = <T>(read: () => T, react: (value: T) => void): (() => void) =>
  computed(read).subscribe(react);

/** Stands for something that changes in place, such as a game. */
export class Revision {
  readonly #count = signal(0);

  /** Whoever calls this while rendering will render again after the next change. */
  track(): void {
    void this.#count.value;
  }

  change(): void {
    this.#count.value = this.#count.peek() + 1;
  }
}
