import { FormatError, orRefusal } from '../formats/problem.ts';
import { transact } from './database.ts';
import { entriesUnder, read } from './entries.ts';
import { quarantine, reportUnreadable } from './unreadable.ts';

/** Values of one format under one prefix, each whole in itself. */
export class Collection<T> {
  constructor(
    readonly prefix: string,
    readonly parse: (stored: unknown) => T,
    private readonly make: (value: T) => object,
  ) {}

  /** Values that cannot be read are reported, and left out. */
  async list(): Promise<Map<string, T>> {
    const values = new Map<string, T>();
    await transact('readonly', async (store) => {
      for (const [name, stored] of await entriesUnder(store, this.prefix)) {
        const value = orRefusal(() => this.parse(stored));
        if (!(value instanceof FormatError)) values.set(name, value);
        else reportUnreadable(this.prefix + name, value);
      }
    });
    return values;
  }

  async put(name: string, value: T): Promise<void> {
    await this.#change(name, (store, key) => store.put(this.make(value), key));
  }

  async remove(name: string): Promise<void> {
    await this.#change(name, (store, key) => store.delete(key));
  }

  /** Never destroys what it cannot read: a damaged value is quarantined, an unsupported one stays. */
  #change(name: string, change: (store: IDBObjectStore, key: string) => void) {
    const key = this.prefix + name;
    return transact('readwrite', async (store) => {
      const stored = await read(store, key);
      const old = stored === undefined ? null : orRefusal(() => this.parse(stored));
      if (old instanceof FormatError) {
        if (reportUnreadable(key, old) === 'unsupported') return;
        await quarantine(store, [key]);
      }
      change(store, key);
    });
  }
}
