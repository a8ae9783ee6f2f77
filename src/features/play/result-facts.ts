import { isRace } from '../../catalogue/catalogue.ts';
import { ticksOf } from '../../engine/game.ts';
import { firstMoment, STEPS_BETWEEN_BREAKS, stepsOf } from '../../engine/history/replay.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { COUNT_NAMES } from '../../engine/well.ts';
import { makePlayAddress, routeOf } from '../../formats/links/route.ts';
import { ranks, resultOf, type StoredRecord } from '../../formats/stored/record.ts';
import type { LabelledReplay } from '../../formats/stored/replay.ts';
import { formatNumber, formatTime } from '../../ui/format.ts';
import { common } from '../../ui/words/common.ts';
import { resultWords } from './result-words.ts';

const CHART_STEPS = 80;

/** A tie beats nothing, and neither does a game that does not rank. */
export function beats(record: StoredRecord, target: number): boolean {
  return (
    ranks(record) &&
    (isRace(record.variant) ? resultOf(record) < target : resultOf(record) > target)
  );
}

export function isNewBest(record: StoredRecord, best?: StoredRecord): boolean {
  return beats(record, best ? resultOf(best) : isRace(record.variant) ? Infinity : 0);
}

/** The same pieces and options, with this game's result to beat if it has one. */
export function challengeAddress(record: StoredRecord): string {
  const { variant, setup } = record;
  const beat = ranks(record) ? resultOf(record) : null;
  return makePlayAddress(routeOf({ variant, seed: setup.seed, challenge: { beat } }));
}

/** The figures under the result, each as its name and its value. */
export function figuresOf(record: StoredRecord): string[][] {
  const t = resultWords();
  const { pieces, ticks, presses, faults, counts } = record;
  const rate = (count: number, per: number) => formatNumber(per && count / per, 2);
  const ofMode = isRace(record.variant)
    ? [
        [t.keys, rate(presses, pieces)],
        [t.faults, formatNumber(faults)],
      ]
    : [
        [common().figures.time, formatTime(ticks)],
        [t.pieces, formatNumber(pieces)],
      ];
  const names = { ...t.counts, chain: common().longestChain };
  const counted = COUNT_NAMES.flatMap((name) =>
    counts[name] === undefined ? [] : [[names[name], formatNumber(counts[name])]],
  );
  return [...ofMode, [t.pace, rate(pieces * TICKS_PER_SECOND, ticks)], ...counted];
}

/** The score, or in a race the lines, at even steps from start to end. It yields to take a break. */
export function* courseOf(replay: LabelledReplay): Generator<void, number[]> {
  const moment = firstMoment(replay.setup);
  const { game } = moment;
  const countsLines = isRace(replay.variant);
  const measure = (player = game.players[replay.variant.seat]) =>
    countsLines ? (player.counts.lines ?? 0) : player.score;
  const values = [measure()];
  const playing = stepsOf(replay, moment);
  for (let steps = 1; !playing.next().done; steps++) {
    while (ticksOf(game) * CHART_STEPS > values.length * replay.ticks) values.push(measure());
    if (steps % STEPS_BETWEEN_BREAKS === 0) yield;
  }
  while (values.length <= CHART_STEPS) values.push(measure());
  return values;
}
