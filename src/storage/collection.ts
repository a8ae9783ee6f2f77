import { FormatError, orRefusal } from '../formats/problem.ts';
import { query } from './database.ts';
import { entriesUnder, namesUnder, read } from './entries.ts';
import { quarantine, reportUnreadable } from './unreadable.ts';
import { withUnwritten, writeOrRetry } from './unwritten.ts';

/** Values of one format under one prefix, each whole in itself. */
export class Collection<T> {
  constructor(
    readonly prefix: string,
    readonly parse: (stored: unknown) => T,
    readonly make: (value: T) => object,
  ) {}

  /**
   * The values whose names begin with `start`, in order of name. `most` keeps only about that many
   * of the last. Values that cannot be read are reported, and left out.
   */
  async list(start = '', most?: number): Promise<Map<string, T>> {
    const prefix = this.prefix + start;
    const entries = await query(async (store) => {
      const after =
        most === undefined ? undefined : (await namesUnder(store, prefix)).at(-most - 1);
      return entriesUnder(store, prefix, after);
    });
    const values = new Map<string, T>();
    for (const [rest, stored] of withUnwritten(prefix, entries)) {
      const value = orRefusal(() => this.parse(stored));
      if (value instanceof FormatError) reportUnreadable(prefix + rest, value);
      else values.set(start + rest, value);
    }
    return values;
  }

  /** Set `isAsked` if the player asked for this write, so that its failure is always reported. */
  async put(name: string, value: T, { isAsked = false } = {}): Promise<void> {
    await this.#change(name, () => value, isAsked);
  }

  async remove(name: string, { isAsked = false } = {}): Promise<void> {
    await this.#change(name, () => undefined, isAsked);
  }

  /** Reads and writes in one transaction, so that another tab cannot come between. */
  async update(name: string, edit: (old?: T) => T | undefined): Promise<void> {
    await this.#change(name, edit, false);
  }

  /** Never destroys what it cannot read: a damaged value is quarantined, an unsupported one stays. */
  #change(name: string, edit: (old?: T) => T | undefined, isAsked: boolean) {
    const key = this.prefix + name;
    const edited = (old?: T) => {
      const value = edit(old);
      return value && this.make(value);
    };
    const work = async (store: IDBObjectStore) => {
      const stored = await read(store, key);
      const old = stored === undefined ? undefined : orRefusal(() => this.parse(stored));
      if (old instanceof FormatError) {
        if (reportUnreadable(key, old, { isNews: isAsked }) === 'unsupported') return;
        await quarantine(store, [key]);
      }
      const value = edited(old instanceof FormatError ? undefined : old);
      if (value) store.put(value, key);
      else store.delete(key);
    };
    return writeOrRetry(key, { work, entries: { [key]: edited() }, isAsked });
  }
}
