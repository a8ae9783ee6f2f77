import { until } from 'lit/directives/until.js';
import { playOutInSteps } from '../engine/history/replay.ts';
import type { GameRecord } from '../formats/stored/record.ts';
import { inSlices } from '../runtime/in-slices.ts';
import { replayAt } from '../storage/replays.ts';
import { formatWins } from '../words/format.ts';

const playedOut = new WeakMap<GameRecord, Promise<string>>();

async function scoreInReplay({ id, variant }: GameRecord, signal: AbortSignal): Promise<string> {
  const replay = await replayAt({ id });
  const { match } = await inSlices(playOutInSteps(replay), signal);
  return match ? formatWins(match.wins, variant.seat, '–') : '';
}

/** A match's rounds, for a template. A record of version 1 lacks them, but its replay can tell. */
export function matchScore(record: GameRecord, signal: AbortSignal): unknown {
  if (record.wins) return formatWins(record.wins, record.variant.seat, '–');
  const score = playedOut.get(record) ?? scoreInReplay(record, signal).catch(() => '');
  playedOut.set(record, score);
  return until(score);
}
