import { FormatError, orRefusal } from '../../formats/problem.ts';
import type { BackupFile } from '../../formats/stored/backup.ts';
import { merge, parseChange, type Change, type Changes } from '../../formats/stored/change.ts';
import { withBytes } from '../../formats/stored/json.ts';
import { changedFields } from '../../formats/stored/setting-fields.ts';
import { hasStorageError, orUnread } from '../errors.ts';
import { readReleased } from '../released/reader.ts';
import { observe } from '../store/clock.ts';
import { changeOfField, DEVICE_PREFIX, SETTING_PREFIX, settings, settingsIn } from '../settings.ts';
import { WHOLE_STORE_MS } from '../store/database.ts';
import { LOCAL } from '../store/layout.ts';
import { byKey, catchUp, heldUnder, readWithHeld } from '../store/reading.ts';
import { writeAll } from '../store/writing.ts';
import { checkChange } from './kinds.ts';
import { planMerge, readEverything, type Plan } from './plan.ts';

/** A backup whose changes have been checked. */
export interface Backup {
  changes: Change[];
  /** Why each of the others stays in the file. */
  refused: FormatError[];
}

export interface ImportPlan extends Plan {
  /** The changes that would make all the settings the backup's, the newer and this device's too. */
  settings: Change[];
}

export interface ImportChoices {
  takesSettings?: boolean;
  restoresDeleted?: boolean;
}

export const isLocal = ({ key }: Change) => key.startsWith(LOCAL);
export const isSetting = ({ key }: Change) => key.startsWith(SETTING_PREFIX);
export const isDeviceSetting = ({ key }: Change) => key.startsWith(DEVICE_PREFIX);

export function readStore(): Promise<Changes> {
  catchUp();
  return readWithHeld('', readEverything, WHOLE_STORE_MS);
}

/**
 * All that a backup holds. Where storage fails, it still has what this page has not been able to
 * write, and `isWhole` is false.
 */
export async function readChanges(): Promise<{ changes: Change[]; isWhole: boolean }> {
  const stored = await orUnread(readStore());
  const changes = byKey(stored?.values() ?? heldUnder('')).filter((change) => !isLocal(change));
  return { changes, isWhole: stored !== undefined && !hasStorageError('unmigrated') };
}

/** Yields the share done after each change. One that cannot be read takes nothing else with it. */
export function* checkBackup(file: BackupFile): Generator<number, Backup> {
  if ('entries' in file) {
    const { changes, refused } = yield* readReleased(file.entries);
    return {
      changes: changes.filter((change) => !isLocal(change)),
      refused: refused.map(({ error }) => error),
    };
  }
  const backup: Backup = { changes: [], refused: [] };
  for (const [done, stored] of file.changes.entries()) {
    const change = orRefusal(() => checkChange(parseChange(withBytes(stored))));
    if (change instanceof FormatError) backup.refused.push(change);
    else backup.changes.push(change);
    yield done / file.changes.length;
  }
  return backup;
}

/** What an import would do now. Throws a ReadFailure if storage fails. */
export const planImport = async (backup: Backup): Promise<ImportPlan> =>
  planFor(await readStore(), backup);

function planFor(here: Changes, { changes }: Backup): ImportPlan {
  const plan = planMerge(
    here,
    changes.filter((change) => !isDeviceSetting(change)),
  );
  const theirs = changes.filter(isSetting);
  if (theirs.length === 0) return { ...plan, settings: [] };
  const merged = settingsIn([...merge(new Map(here), plan.changes).values()].filter(isSetting));
  const fields = changedFields(merged, { ...settingsIn(theirs), seen: merged.seen });
  // What the player asks for now must win, even if the other device's clock is ahead.
  for (const { time } of theirs) observe(time);
  return { ...plan, settings: fields.map((field) => changeOfField(field)) };
}

/** Plans afresh and writes in one transaction. False if it failed, and then nothing has changed. */
export async function importBackup(backup: Backup, choices: ImportChoices = {}): Promise<boolean> {
  const here = await orUnread(readStore());
  if (!here) return false;
  const plan = planFor(here, backup);
  const chosen = merge(new Map(), [
    ...plan.changes,
    ...(choices.restoresDeleted ? plan.restorable : []),
    ...(choices.takesSettings ? plan.settings : []),
  ]);
  const isDone = await writeAll([...chosen.values()], here);
  await settings.load();
  return isDone;
}
