import { playOutInSteps } from '../../engine/history/replay.ts';
import type { PlayRoute } from '../../formats/links/route.ts';
import { recordOf, type StoredRecord } from '../../formats/stored/record.ts';
import type { Save } from '../../formats/stored/save.ts';
import { orUnread } from '../../storage/errors.ts';
import { records } from '../../storage/records/records.ts';
import { replayAt } from '../../storage/replays.ts';
import type { FoundSave } from '../../storage/saves/slot.ts';
import { nextOrder } from '../../storage/store/clock.ts';
import { entryState } from '../../ui/history.ts';
import { inSlices } from '../../runtime/in-slices.ts';
import { targetOf } from './new-game.ts';

export const recordNow = (save: Save): StoredRecord => recordOf(save, nextOrder(), Date.now());

/** The game whose result this history entry showed, so that Back or a reload shows it again. */
export async function finishedGame(
  { challenge }: PlayRoute,
  saves: FoundSave[],
  signal: AbortSignal,
): Promise<{ save: Save; record: StoredRecord } | null> {
  const name = entryState().result;
  const record = name === undefined ? undefined : (await orUnread(records.get(name)))?.value;
  // A game that has been played since comes first.
  if (!record || saves.some(({ value }) => value.order > record.order)) return null;
  // Without its replay there is no board to show, and a new game starts instead.
  const replay = await replayAt(record).catch(() => null);
  const game = replay && (await inSlices(playOutInSteps(replay), signal).catch(() => null));
  if (!game) return null;
  const { variant, presses, faults, splits, series } = record;

  const run = {
    id: record.id,
    challenge: challenge && targetOf(challenge),
    presses,
    faults,
    splits,
    series,
  };
  return { save: { variant, run, game, logs: replay.logs }, record };
}
