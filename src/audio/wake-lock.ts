/** Keeps the screen on. A hidden page loses the lock, and has to ask again on its return. */
export class WakeLock {
  #asked?: Promise<WakeLockSentinel | undefined>;

  /** False again once it has been refused or taken away. */
  get isAskedFor(): boolean {
    return this.#asked !== undefined;
  }

  hold(): void {
    // Missing over plain http, and refused on a low battery.
    const { wakeLock } = navigator as Partial<Navigator>;
    if (this.#asked || !wakeLock) return;
    const forget = () => {
      if (this.#asked === asked) this.#asked = undefined;
    };
    const asked: Promise<WakeLockSentinel | undefined> = wakeLock.request('screen').then(
      (lock) => {
        lock.addEventListener('release', forget);
        return lock;
      },
      () => void forget(),
    );
    this.#asked = asked;
  }

  release(): void {
    void this.#asked?.then((lock) => lock?.release());
    this.#asked = undefined;
  }
}
