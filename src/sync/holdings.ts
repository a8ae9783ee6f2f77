import { FormatError, orRefusal } from '../formats/problem.ts';
import {
  hasValue,
  merge,
  parseChange,
  type Change,
  type Changes,
} from '../formats/stored/change.ts';
import { checkChange } from '../storage/backup/kinds.ts';
import { mergeIn, readClock, readOutline } from '../storage/backup/outline.ts';
import { mapInSlices } from './pace.ts';
import { readWaiting, replaceWaiting } from './waiting.ts';

/** All that this device has to sync: its store in outline, and the changes that are waiting. */
export class Holdings {
  private constructor(
    /** The store's, from before the outline was read. */
    readonly clock: string | undefined,
    private readonly outline: Changes,
    private waiting: Changes,
  ) {}

  static async read(): Promise<Holdings> {
    return new Holdings(await readClock(), await readOutline(), await readWaiting());
  }

  /** The latest change to each key. */
  get all(): Changes {
    return merge(new Map(this.outline), this.waiting.values());
  }

  /** Merges what this release can read. The rest waits, and `take` may be given it again. */
  async take(incoming: Change[], signal: AbortSignal): Promise<void> {
    // What a removal was waiting for may be among these.
    const removals = [...this.waiting.values()].filter((change) => !hasValue(change));
    const check = (change: Change) => orRefusal(() => checkChange(parseChange(change)));
    const checked = await mapInSlices([...incoming, ...removals], check, signal);
    signal.throwIfAborted();
    await mergeIn(
      checked.filter((each): each is Change => !(each instanceof FormatError)),
      this.outline,
    );
    const left = [...this.waiting.values(), ...incoming].filter(
      ({ key, time }) => time > (this.outline.get(key)?.time ?? ''),
    );
    const waiting = merge(new Map(), left);
    await replaceWaiting(this.waiting, waiting);
    this.waiting = waiting;
  }
}

/** For after an update, which may be able to read more. */
export async function takeWaiting(signal: AbortSignal): Promise<void> {
  const waiting = [...(await readWaiting()).values()];
  if (waiting.length > 0) await (await Holdings.read()).take(waiting, signal);
}
