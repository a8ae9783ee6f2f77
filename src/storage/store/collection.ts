import { FormatError, orRefusal } from '../../formats/problem.ts';
import { hasValue, type Change } from '../../formats/stored/change.ts';
import { newTime, timeJustAfter } from './clock.ts';
import { readBatches, readKeys, readTimes, startOfLast } from './reading.ts';
import { summarise, type Summary } from './summary.ts';
import { reportUnreadable } from './unreadable.ts';
import { write } from './writing.ts';

/** A value's name, and the time of the change that gave it. */
export interface Version {
  name: string;
  time: string;
}

export interface Stored<T> extends Version {
  value: T;
}

/**
 * Values of one format under one prefix. Those that cannot be read are reported, and left out. Every
 * read throws a ReadFailure if storage fails.
 */
export class Collection<T> {
  constructor(
    readonly prefix: string,
    readonly parse: (stored: unknown) => T,
    readonly make: (value: T) => object,
  ) {}

  /** `value` is copied at once, so it may go on changing while it is written. */
  change(name: string, value: T, time = newTime()): Change {
    return { key: this.prefix + name, time, value: structuredClone(this.make(value)) };
  }

  /** Removes this version, and not a later one. `next` is the key of what goes on from it. */
  removal({ name, time }: Version, next?: string): Change {
    return { key: this.prefix + name, time: timeJustAfter(time), ...(next && { next }) };
  }

  /** Removes whatever has this name. */
  deletion(name: string): Change {
    return { key: this.prefix + name, time: newTime() };
  }

  put(name: string, value: T): Promise<void> {
    return write([this.change(name, value)]);
  }

  /** Deletes a version for the player. */
  delete(version: Version): Promise<void> {
    return write([this.removal(version)], { isAsked: true });
  }

  async get(name: string): Promise<Stored<T> | undefined> {
    return (await this.getMany([name])).at(0);
  }

  async getMany(names: string[]): Promise<Stored<T>[]> {
    return this.#readable(await this.changesTo(names));
  }

  /** The latest change to each name, unchecked. */
  changesTo(names: string[]): Promise<(Change | undefined)[]> {
    return readKeys(
      this.prefix,
      names.map((name) => this.prefix + name),
    );
  }

  /** The value of this name, or the one that it has gone on as. */
  async follow(name: string): Promise<Stored<T> | undefined> {
    const passed = new Set<string>();
    let [change] = await this.changesTo([name]);
    while (change?.next?.startsWith(this.prefix) && !passed.has(change.key)) {
      passed.add(change.key);
      [change] = await readKeys(this.prefix, [change.next]);
    }
    return this.#readable([change]).at(0);
  }

  /** Those whose names begin with `start`, in order of name. `last` keeps only about that many. */
  async list(start = '', last?: number): Promise<Stored<T>[]> {
    const prefix = this.prefix + start;
    const from = last === undefined ? prefix : await startOfLast(prefix, last);
    const values: Stored<T>[] = [];
    for await (const batch of readBatches(prefix, from)) values.push(...this.#readable(batch));
    return values;
  }

  /** As `list`, but quick, since no value is read. The one changed last comes first. */
  async versions(start = ''): Promise<Version[]> {
    const versions = (await readTimes(this.prefix + start)).map((each) => this.#versionOf(each));
    return versions.sort((a, b) => (a.time < b.time ? 1 : -1));
  }

  summarise<State>(folder: string, summary: Summary<T, State>): Promise<State> {
    return summarise(this.prefix + folder, summary, (state, change) => {
      const stored = this.#readable([change]).at(0);
      if (stored) summary.add(state, stored.value, stored.name);
      return stored !== undefined;
    });
  }

  #versionOf({ key, time }: Change): Version {
    return { name: key.slice(this.prefix.length), time };
  }

  #readable(changes: (Change | undefined)[]): Stored<T>[] {
    return changes.flatMap((change) => {
      if (!change || !hasValue(change)) return [];
      const value = orRefusal(() => this.parse(change.value));
      if (!(value instanceof FormatError)) return { ...this.#versionOf(change), value };
      reportUnreadable(value, change.key);
      return [];
    });
  }
}
