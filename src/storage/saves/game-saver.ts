import { PERSON } from '../../catalogue/variant.ts';
import { sumOf } from '../../engine/table.ts';
import type { Change } from '../../formats/stored/change.ts';
import type { StoredRecord } from '../../formats/stored/record.ts';
import { makeSave, parseSave, type Save, type StoredSave } from '../../formats/stored/save.ts';
import { changesToFile } from '../records/records.ts';
import { Branch } from '../store/branch.ts';
import { isSameVersion, newToken, nextOrder, timeWithin } from '../store/clock.ts';
import { Collection } from '../store/collection.ts';
import { isUnwritten, write } from '../store/writing.ts';
import { BLOCK_PREFIX, LogPacker } from './blocks.ts';
import { SAVE_PREFIX, saveName } from './saves.ts';
import { tidySlot, type FoundSave } from './slot.ts';

export const saves = new Collection<StoredSave>(SAVE_PREFIX, parseSave, makeSave);

/** It differs after any move or undo by a person. A bot moves while time only passes. */
function movesIn({ variant, logs }: Save): string {
  const played = variant.rival?.level === PERSON ? logs : [logs[variant.seat]];
  return played.map(({ end, cuts }) => [end.length, cuts]).join();
}

/** Keeps one game saved, from when it is begun or taken up until it ends. */
export class GameSaver {
  readonly #branch: Branch<StoredSave>;
  readonly #packer: LogPacker;
  #moves?: string;
  #last?: Change;

  constructor(
    private readonly slot: string,
    run: string,
    found?: FoundSave,
  ) {
    const version = found && { name: found.name, time: found.time };
    this.#branch = new Branch(saves, () => saveName(slot, run, newToken()), version);
    this.#packer = new LogPacker(`${BLOCK_PREFIX}${slot}:`, found?.chains ?? [], () => {
      if (this.#last) void write([this.#last]);
    });
    this.#moves = found && movesIn(found.value);
  }

  /** `save` is copied at once, so play can go on while it is written. */
  write(save: Save): Promise<void> {
    const stored = { ...save, order: nextOrder(), date: Date.now() };
    const { version } = this.#branch;
    // Time that has only passed makes no continuation, so a game that was looked at does not fork.
    const [own, ...others] =
      version && movesIn(save) === this.#moves
        ? [saves.change(version.name, stored, timeWithin(version.time))]
        : this.#branch.changesFor(stored);
    const value = own.value as ReturnType<typeof makeSave>;
    const cuts = sumOf(save.logs.map((log) => log.cuts));
    const pack = (store: IDBObjectStore) => ({
      ...value,
      logs: this.#packer.pack(store, value.logs, cuts),
    });
    this.#moves = movesIn(save);
    const last = this.#last;
    const replaces = last?.key === own.key && !isUnwritten(own.key) ? [last] : undefined;
    this.#last = Object.assign(own, { pack });
    return write([{ ...own, replaces }, ...others]);
  }

  /** Whether another tab or a backup has played on from the last save, or has ended the game. */
  async isOvertaken(): Promise<boolean> {
    const { version } = this.#branch;
    const [latest] = version ? await saves.changesTo([version.name]) : [];
    if (!version || !latest || version !== this.#branch.version) return false;
    return latest.time > version.time && !isSameVersion(latest.time, version.time);
  }

  discard(): Promise<void> {
    return this.#end(this.#branch.removal(), false);
  }

  /** Swaps the save for a record and a replay, all or nothing. */
  finish(record: StoredRecord, { logs }: Save): Promise<void> {
    const filed = changesToFile(record, logs);
    return this.#end([...filed, ...this.#branch.removal(filed[0].key)], true);
  }

  async #end(changes: Change[], isAsked: boolean): Promise<void> {
    this.#last = undefined;
    await write(changes, { isAsked });
    void tidySlot(this.slot);
  }
}
