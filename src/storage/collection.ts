import { FormatError, orRefusal } from '../formats/problem.ts';
import { transact } from './database.ts';
import { entriesUnder, read } from './entries.ts';
import { quarantine, reportUnreadable } from './unreadable.ts';
import { withUnwritten, writeOrRetry } from './unwritten.ts';

/** Values of one format under one prefix, each whole in itself. */
export class Collection<T> {
  constructor(
    readonly prefix: string,
    readonly parse: (stored: unknown) => T,
    readonly make: (value: T) => object,
  ) {}

  /** Values that cannot be read are reported, and left out. */
  async list(): Promise<Map<string, T>> {
    let entries: Iterable<readonly [string, unknown]> = [];
    await transact('readonly', async (store) => {
      entries = await entriesUnder(store, this.prefix);
    });
    const values = new Map<string, T>();
    for (const [name, stored] of withUnwritten(this.prefix, entries)) {
      const value = orRefusal(() => this.parse(stored));
      if (value instanceof FormatError) reportUnreadable(this.prefix + name, value);
      else values.set(name, value);
    }
    return values;
  }

  /** `isAsked` is for a write that the player has asked for, unlike one that keeps work as it goes. */
  async put(name: string, value: T, { isAsked = false } = {}): Promise<void> {
    await this.#change(name, this.make(value), isAsked);
  }

  async remove(name: string, { isAsked = false } = {}): Promise<void> {
    await this.#change(name, undefined, isAsked);
  }

  /** Never destroys what it cannot read: a damaged value is quarantined, an unsupported one stays. */
  #change(name: string, value: object | undefined, isAsked: boolean) {
    const key = this.prefix + name;
    const work = async (store: IDBObjectStore) => {
      const stored = await read(store, key);
      const old = stored === undefined ? null : orRefusal(() => this.parse(stored));
      if (old instanceof FormatError) {
        if (reportUnreadable(key, old, { isNews: isAsked }) === 'unsupported') return;
        await quarantine(store, [key]);
      }
      if (value) store.put(value, key);
      else store.delete(key);
    };
    return writeOrRetry(key, { work, entries: { [key]: value }, isAsked });
  }
}
