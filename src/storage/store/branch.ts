import type { Change } from '../../formats/stored/change.ts';
import { newTime } from './clock.ts';
import type { Collection, Version } from './collection.ts';

/**
 * One page's work on something that can be taken up again, such as a game or a study. It is stored
 * under a name that no other page writes to, and its first change removes the version that it goes
 * on from. So if two pages or devices go on from the same one, both are kept.
 */
export class Branch<T> {
  #isOwn = false;

  constructor(
    private readonly collection: Collection<T>,
    private readonly newName: () => string,
    /** What it was last read or stored as. */
    public version?: Version,
  ) {}

  /** The changes that store `value`, with its own first. */
  changesFor(value: T): Change[] {
    const { collection, version: last } = this;
    const own = { name: last && this.#isOwn ? last.name : this.newName(), time: newTime() };
    const change = collection.change(own.name, value, own.time);
    const replaced = last && !this.#isOwn ? [collection.removal(last, change.key)] : [];
    this.version = own;
    this.#isOwn = true;
    return [change, ...replaced];
  }

  /** The changes that remove it: for good, or in favour of the key `next`. */
  removal(next?: string): Change[] {
    return this.version ? [this.collection.removal(this.version, next)] : [];
  }
}
