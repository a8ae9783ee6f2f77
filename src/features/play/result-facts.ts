import { firstMoment, stepsOf, type Replay } from '../../engine/history/replay.ts';
import { COUNT_NAMES } from '../../engine/well.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { isRace, ranks, resultOf, type StoredRecord } from '../../formats/stored/record.ts';
import { makePlayAddress } from '../../formats/links/route.ts';
import { common } from '../../ui/words/common.ts';
import { formatNumber, formatTime } from '../../ui/format.ts';
import { resultWords } from './result-words.ts';

const CHART_STEPS = 80;
const STEPS_BETWEEN_BREAKS = 1000;

/** A tie beats nothing, and neither does a game that does not rank. */
export function beats(record: StoredRecord, target: number): boolean {
  return ranks(record) && (isRace(record) ? resultOf(record) < target : resultOf(record) > target);
}

export function isNewBest(record: StoredRecord, best?: StoredRecord): boolean {
  return beats(record, best ? resultOf(best) : isRace(record) ? Infinity : 0);
}

/** The same pieces and options, with this game's result to beat if it has one. */
export function challengeAddress(record: StoredRecord): string {
  const { game, mode, seed, options, rival } = record.setup;
  const beat = ranks(record) ? resultOf(record) : null;
  return makePlayAddress({ game, mode, rival, challenge: { seed, options, beat } });
}

/** The figures under the result, each as its name and its value. */
export function figuresOf(record: StoredRecord): string[][] {
  const t = resultWords();
  const { pieces, ticks, presses, faults, counts } = record;
  const rate = (count: number, per: number) => formatNumber(per && count / per, 2);
  const ofMode = isRace(record)
    ? [
        [t.keys, rate(presses, pieces)],
        [t.faults, formatNumber(faults)],
      ]
    : [
        [common().figures.time, formatTime(ticks)],
        [t.pieces, formatNumber(pieces)],
      ];
  const counted = COUNT_NAMES.flatMap((name) =>
    counts[name] === undefined ? [] : [[t.counts[name], formatNumber(counts[name])]],
  );
  return [...ofMode, [t.pace, rate(pieces * TICKS_PER_SECOND, ticks)], ...counted];
}

/** The score, or in a race the lines, at even steps from start to end. It yields to take a break. */
export function* courseOf(replay: Replay): Generator<void, number[]> {
  const moment = firstMoment(replay);
  const { game } = moment;
  const countsLines = isRace(replay);
  const measure = ([player] = game.players) =>
    countsLines ? (player.counts.lines ?? 0) : player.score;
  const values = [measure()];
  const playing = stepsOf(replay, moment);
  for (let steps = 1; !playing.next().done; steps++) {
    while (game.tick * CHART_STEPS > values.length * replay.ticks) values.push(measure());
    if (steps % STEPS_BETWEEN_BREAKS === 0) yield;
  }
  while (values.length <= CHART_STEPS) values.push(measure());
  return values;
}
