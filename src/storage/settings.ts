import { merge, type Change, type Changes } from '../formats/stored/change.ts';
import {
  changedFields,
  isOfDevice,
  settingsWith,
  type Field,
} from '../formats/stored/setting-fields.ts';
import { DEFAULT_SETTINGS, type Settings } from '../formats/stored/settings.ts';
import { orUnread } from './errors.ts';
import { newTime } from './store/clock.ts';
import { readBatches } from './store/reading.ts';
import { write } from './store/writing.ts';

export const SETTING_PREFIX = 'setting:';
/** The settings that an import leaves alone, unless the player asks for them. */
export const DEVICE_PREFIX = `${SETTING_PREFIX}device:`;

export const changeOfField = ([path, value]: Field, time = newTime()): Change => ({
  key: (isOfDevice(path) ? DEVICE_PREFIX : SETTING_PREFIX) + path,
  time,
  value,
});

export const settingsIn = (changes: Iterable<Change>): Settings =>
  settingsWith(
    [...changes]
      .sort((a, b) => (a.time < b.time ? -1 : 1))
      .map(({ key, value }) => [key.slice(key.lastIndexOf(':') + 1), value ?? null]),
  );

class SettingsStore {
  #value = DEFAULT_SETTINGS;
  readonly #changes: Changes = new Map();
  readonly #listeners = new Set<() => void>();

  get value(): Settings {
    return this.#value;
  }

  /** Takes in what is stored. If storage fails, the settings stay as they are. */
  async load(): Promise<void> {
    const readAll = async () => {
      for await (const batch of readBatches(SETTING_PREFIX)) merge(this.#changes, batch);
    };
    await orUnread(readAll());
    const loaded = settingsIn(this.#changes.values());
    if (changedFields(this.#value, loaded).length > 0) this.#show(loaded);
  }

  change(patch: Partial<Settings>): void {
    const changed = { ...this.#value, ...patch };
    const changes = changedFields(this.#value, changed).map((field) => changeOfField(field));
    merge(this.#changes, changes);
    void write(changes, { isAsked: true });
    this.#show(changed);
  }

  reset(): void {
    this.change({ ...DEFAULT_SETTINGS, seen: this.#value.seen });
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #show(value: Settings): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }
}

export const settings = new SettingsStore();
