import { FormatError, orRefusal } from '../formats/problem.ts';
import { transact } from './database.ts';
import { entriesUnder, read, reportRefusal, quarantine } from './entries.ts';

/** Values of one format under one prefix, each whole in itself. */
export class Collection<T> {
  constructor(
    readonly prefix: string,
    readonly parse: (stored: unknown) => T,
    private readonly make: (value: T) => object,
  ) {}

  /** Damaged values are set aside, and those of a newer version are left out. */
  async list(): Promise<Map<string, T>> {
    const values = new Map<string, T>();
    await transact('readwrite', async (store) => {
      for (const [name, stored] of await entriesUnder(store, this.prefix)) {
        const value = orRefusal(() => this.parse(stored));
        if (!(value instanceof FormatError)) values.set(name, value);
        else if (reportRefusal(value) === 'damaged') await quarantine(store, [this.prefix + name]);
      }
    });
    return values;
  }

  /** Never writes over what it cannot read. */
  async put(name: string, value: T): Promise<void> {
    const key = this.prefix + name;
    await transact('readwrite', async (store) => {
      const stored = await read(store, key);
      const old = stored === undefined ? null : orRefusal(() => this.parse(stored));
      if (old instanceof FormatError) {
        if (reportRefusal(old) === 'newer') return;
        await quarantine(store, [key]);
      }
      store.put(this.make(value), key);
    });
  }

  async remove(name: string): Promise<void> {
    await transact('readwrite', (store) => void store.delete(this.prefix + name));
  }
}
