import { damaged, FormatError, orRefusal } from '../formats/problem.ts';
import {
  DEFAULT_SETTINGS,
  makeSettings,
  parseSettings,
  type Settings,
} from '../formats/stored/settings.ts';
import { transact } from './database.ts';
import { read } from './entries.ts';
import { quarantine, reportUnreadable } from './unreadable.ts';
import { writeOrRetry } from './unwritten.ts';

const KEY = 'settings';

type Edit = (settings: Settings) => Settings;

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Applies the change from `before` to `after` on top of `theirs`, which another tab or a later
 * release may have written. Whatever the change did not touch keeps its value in `theirs`.
 */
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

/** Damaged settings read as the defaults. Those of a newer version are a FormatError. */
function parseStored(stored: unknown, isNews = false): Settings | FormatError {
  if (stored !== undefined && !isGroup(stored)) reportUnreadable(KEY, damaged(KEY));
  const parsed = orRefusal(() => parseSettings(stored));
  if (parsed instanceof FormatError) reportUnreadable(KEY, parsed, { isNews });
  return parsed;
}

class SettingsStore {
  #value = DEFAULT_SETTINGS;
  /** Edits that storage has yet to take. Each write makes them all, in case an earlier one failed. */
  #unsaved: Edit[] = [];
  readonly #listeners = new Set<() => void>();

  get value(): Settings {
    return this.#value;
  }

  async load(): Promise<void> {
    let stored: unknown;
    const isRead = await transact('readonly', async (store) => {
      stored = await read(store, KEY);
    });
    const loaded = parseStored(stored);
    if (isRead && !(loaded instanceof FormatError)) this.#show(this.#withUnsaved(loaded));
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
    const work = async (store: IDBObjectStore) => {
      const stored = await read(store, KEY);
      const parsed = parseStored(stored, true);
      if (parsed instanceof FormatError) return;
      if (stored !== undefined && !isGroup(stored)) await quarantine(store, [KEY]);
      const saved = [...this.#unsaved];
      store.transaction.addEventListener('complete', () => {
        this.#unsaved = this.#unsaved.filter((each) => !saved.includes(each));
      });
      // Only what the edits change is written, so a later release's settings and values stay.
      const edited = rebased(stored, parsed, this.#withUnsaved(parsed)) as Settings;
      store.put(makeSettings(edited), KEY);
    };
    await writeOrRetry(KEY, { work, isAsked: true });
  }
}

export const settings = new SettingsStore();
