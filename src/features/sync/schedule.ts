import { effect, untracked } from '@preact/signals-core';
import { watch } from '../../runtime/observable.ts';
import { commits } from '../../storage/store/writing.ts';
import type { Failure } from '../../sync/failure.ts';
import type { Sync } from '../../sync/sync.ts';
import { isPlaying } from './playing.ts';

/** Long enough for a burst of changes to end, and for a quick restart of a game. */
const SETTLE_MS = 2000;
/** Being shown, getting the focus and opening home come together, and count as one look. */
const ONE_LOOK_MS = 500;
const AT_REST_MS = 60_000;
const FIRST_RETRY_MS = 4000;
const LAST_RETRY_MS = 300_000;
/** Only the player or the server's owner can end these, so an early retry would be of no use. */
const LASTING: (Failure | undefined)[] = ['noVault', 'vaultFull', 'dayFull', 'serverFull'];

type Runs = Pick<Sync, 'run' | 'interrupt' | 'isRunning' | 'failure' | 'view'>;

/** Decides when sync runs. It has no timer while the page is hidden or a game is live. */
export class Schedule {
  #settling = 0;
  #resting = 0;
  #lookedAt = -Infinity;
  #failures = 0;

  constructor(private readonly sync: Runs) {
    addEventListener('online', () => {
      // A request that was made without a connection may never be answered.
      sync.interrupt();
      this.#failures = 0;
      this.#run();
    });
    addEventListener('focus', () => this.onLook());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) return this.onLook();
      this.#lookedAt = -Infinity;
      this.#run();
    });
    effect(() => {
      commits.track();
      if (isPlaying.value) return this.#stop();
      untracked(() => this.#runWhenSettled());
    });
    watch(
      () => sync.isRunning,
      (isRunning) => {
        if (isPlaying.value) this.#stop();
        else if (!isRunning) this.#planNext();
      },
    );
  }

  /** For when the player looks at something that another device may have changed. */
  onLook(): void {
    if (performance.now() - this.#lookedAt < ONE_LOOK_MS) return;
    this.#lookedAt = performance.now();
    this.#run();
  }

  get #isOn(): boolean {
    return this.sync.view?.status === 'on';
  }

  #run(): void {
    this.#clearTimers();
    if (!isPlaying.value) void this.sync.run();
  }

  #stop(): void {
    this.#clearTimers();
    this.sync.interrupt();
  }

  #runWhenSettled(): void {
    // Until a first run has read it, sync may well be on.
    if (!this.#isOn && this.sync.view !== undefined) return;
    // A hidden page may be frozen at any moment. This is how the save of a game that hiding paused goes along.
    if (document.hidden) return this.#run();
    clearTimeout(this.#settling);
    this.#settling = window.setTimeout(() => this.#run(), SETTLE_MS);
  }

  #planNext(): void {
    const { failure } = this.sync;
    const mayPass = failure !== undefined && !LASTING.includes(failure);
    this.#failures = mayPass && failure !== 'otherTab' ? this.#failures + 1 : 0;
    clearTimeout(this.#resting);
    if (document.hidden || !this.#isOn) return;
    const backoff = Math.min(FIRST_RETRY_MS * 2 ** Math.max(0, this.#failures - 1), LAST_RETRY_MS);
    // By chance, so that two tabs, or all who lost one server, do not come back together.
    const wait = mayPass ? backoff * (0.75 + Math.random() / 2) : AT_REST_MS;
    this.#resting = window.setTimeout(() => this.#run(), wait);
  }

  #clearTimers(): void {
    clearTimeout(this.#settling);
    clearTimeout(this.#resting);
  }
}
