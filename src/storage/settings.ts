import { merge, type Change, type Changes } from '../formats/stored/change.ts';
import {
  changedFields,
  isOfDevice,
  settingsWith,
  type Field,
} from '../formats/stored/setting-fields.ts';
import { DEFAULT_SETTINGS, type Settings } from '../formats/stored/settings.ts';
import { observable } from '../runtime/observable.ts';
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
  @observable value = DEFAULT_SETTINGS;
  /** Whether storage has been asked, and has answered or failed. */
  @observable isLoaded = false;
  readonly #changes: Changes = new Map();

  /** Takes in what is stored. If storage fails, the settings stay as they are. */
  async load(): Promise<void> {
    const readAll = async () => {
      for await (const batch of readBatches(SETTING_PREFIX)) merge(this.#changes, batch);
    };
    await orUnread(readAll());
    const loaded = settingsIn(this.#changes.values());
    if (changedFields(this.value, loaded).length > 0) this.value = loaded;
    this.isLoaded = true;
  }

  change(patch: Partial<Settings>): void {
    const changed = { ...this.value, ...patch };
    const changes = changedFields(this.value, changed).map((field) => changeOfField(field));
    merge(this.#changes, changes);
    void write(changes, { isAsked: true });
    this.value = changed;
  }

  reset(): void {
    this.change({ ...DEFAULT_SETTINGS, seen: this.value.seen });
  }
}

export const settings = new SettingsStore();
