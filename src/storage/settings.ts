import { FormatError, orRefusal } from '../formats/problem.ts';
import {
  DEFAULT_SETTINGS,
  makeSettings,
  parseSettings,
  type Settings,
} from '../formats/stored/settings.ts';
import { reportStorageError, transact } from './database.ts';
import { read, reportRefusal, quarantine } from './entries.ts';

const KEY = 'settings';

type Edit = (settings: Settings) => Settings;

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Does to `theirs` what turned `before` into `after`, leaving the rest of a group as it is. */
function rebased(theirs: unknown, before: unknown, after: unknown): unknown {
  if (!isGroup(theirs) || !isGroup(before) || !isGroup(after)) return after;
  const entries = Object.keys({ ...theirs, ...after }).map((key) => {
    const isUntouched = JSON.stringify(before[key]) === JSON.stringify(after[key]);
    return [key, isUntouched ? theirs[key] : rebased(theirs[key], before[key], after[key])];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function editFor(before: Settings, patch: Partial<Settings>): Edit {
  return (theirs) => {
    const changes = (Object.keys(patch) as (keyof Settings)[]).map(
      (key) => [key, rebased(theirs[key], before[key], patch[key])] as const,
    );
    const seenElsewhere = theirs.seen.filter((hint) => !before.seen.includes(hint));
    const seen = patch.seen ? [...new Set([...patch.seen, ...seenElsewhere])] : theirs.seen;
    return { ...theirs, ...Object.fromEntries(changes), seen };
  };
}

/** Null if they are of a newer version. */
async function readSettings(store: IDBObjectStore): Promise<Settings | null> {
  const stored = await read(store, KEY);
  if (stored !== undefined && !isGroup(stored)) {
    reportStorageError('damaged');
    await quarantine(store, [KEY]);
  }
  const parsed = orRefusal(() => parseSettings(stored));
  if (!(parsed instanceof FormatError)) return parsed;
  reportRefusal(parsed);
  return null;
}

class SettingsStore {
  #value = DEFAULT_SETTINGS;
  /** Edits that storage has yet to take, so that a failed write is made good by the next. */
  #unsaved: Edit[] = [];
  readonly #listeners = new Set<() => void>();

  get value(): Settings {
    return this.#value;
  }

  async load(): Promise<void> {
    let loaded = null as Settings | null;
    await transact('readwrite', async (store) => {
      loaded = await readSettings(store);
    });
    if (loaded) this.#show(this.#withUnsaved(loaded));
  }

  change(patch: Partial<Settings>): void {
    void this.#save(editFor(this.#value, patch));
    this.#show({ ...this.#value, ...patch });
  }

  reset(): void {
    const edit: Edit = ({ seen }) => ({ ...DEFAULT_SETTINGS, seen });
    void this.#save(edit);
    this.#show(edit(this.#value));
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #withUnsaved(stored: Settings): Settings {
    return this.#unsaved.reduce((value, edit) => edit(value), stored);
  }

  #show(value: Settings): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  async #save(edit: Edit): Promise<void> {
    this.#unsaved.push(edit);
    let saved: Edit[] = [];
    const committed = await transact('readwrite', async (store) => {
      const stored = await readSettings(store);
      saved = [...this.#unsaved];
      if (stored) store.put(makeSettings(this.#withUnsaved(stored)), KEY);
    });
    if (committed) this.#unsaved = this.#unsaved.filter((each) => !saved.includes(each));
  }
}

export const settings = new SettingsStore();
