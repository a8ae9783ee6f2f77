import { playOutInSteps } from '../../engine/history/replay.ts';
import type { PlayRoute } from '../../formats/links/route.ts';
import type { StoredRecord } from '../../formats/stored/record.ts';
import type { Save } from '../../formats/stored/save.ts';
import { readRecord, readReplay } from '../../storage/records/records.ts';
import { entryState } from '../../ui/history.ts';
import { inSlices } from '../../ui/in-slices.ts';
import { targetOf } from './new-game.ts';

/** The game whose result this history entry showed, so that Back or a reload shows it again. */
export async function finishedGame(
  { challenge }: PlayRoute,
  signal: AbortSignal,
): Promise<{ save: Save; record: StoredRecord } | null> {
  const id = entryState().result;
  const record = id === undefined ? null : await readRecord(id);
  // Without its replay there is no board to show, and a new game starts instead.
  const replay = record && (await readReplay(record.id).catch(() => null));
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
