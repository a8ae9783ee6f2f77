import { isRace, isTimed, modeOf, TOGETHER_MODE } from '../../catalogue/catalogue.ts';
import { medalFor, type Medal } from '../../catalogue/medals.ts';
import { ticksOf } from '../../engine/game.ts';
import { gradeOf, LEVELS_A_SECTION, sectionEndOf, sectionTimesOf } from '../../engine/grades.ts';
import { firstMoment, STEPS_BETWEEN_BREAKS, stepsOf } from '../../engine/history/replay.ts';
import { spellTournamentSeed } from '../../engine/tournament-seed.ts';
import { COUNT_NAMES } from '../../engine/well.ts';
import { makePlayAddress, routeOf } from '../../formats/links/address.ts';
import {
  earnedIn,
  hasCleared,
  ranks,
  resultOf,
  type StoredRecord,
} from '../../formats/stored/record.ts';
import type { LabelledReplay } from '../../formats/stored/replay.ts';
import { piecesASecond, quadRateOf, usualTicks } from '../../runtime/statistics.ts';
import { formatNumber, formatPercent, formatTime } from '../../words/format.ts';
import { t } from '../../words/translate.ts';

const CHART_STEPS = 80;

/** A tie beats nothing, and neither does a game that does not rank. */
export function beats(record: StoredRecord, target: number): boolean {
  return (
    ranks(record) &&
    (isRace(record.variant) ? resultOf(record) < target : resultOf(record) > target)
  );
}

export function isNewBest(record: StoredRecord, best?: StoredRecord): boolean {
  const target = best && hasCleared(best) ? resultOf(best) : isRace(record.variant) ? Infinity : 0;
  return hasCleared(record) && beats(record, target);
}

/** The medal of a new best, unless the best before it had the same. */
export function newMedalOf(record: StoredRecord, best?: StoredRecord): Medal | undefined {
  const [now, before] = [record, best].map((each) => {
    const result = each && earnedIn(each);
    return result === undefined ? undefined : medalFor(record.variant, result);
  });
  return now === before ? undefined : now;
}

/** Whether someone at this screen has won a match. */
export const isWin = ({ variant, outcome }: StoredRecord): boolean =>
  variant.mode === TOGETHER_MODE ||
  variant.entrants?.[variant.seat].place === 1 ||
  (variant.rival !== undefined && outcome === 'finished');

/** The same pieces and options, with this game's result to beat if it has one. */
export function challengeAddress(record: StoredRecord): string {
  const { variant, setup } = record;
  const beat = ranks(record) ? resultOf(record) : null;
  const route = routeOf({ variant, seed: setup.seed, challenge: { beat } });
  // The match was even for this player, not for whoever gets the link.
  return makePlayAddress({ ...route, rival: route.rival && { ...route.rival, isEven: undefined } });
}

/** For a levelling that keeps figures of its own. Its rules have no spins or combos to count. */
function levellingFiguresOf(record: StoredRecord): string[][] | undefined {
  const { tally, grading, counts, level, setup } = record;
  const { lines = 0, quads = 0 } = counts;
  const common = [
    [t('figures.level'), formatNumber(level)],
    [t('result.counts.lines'), formatNumber(lines)],
    [t('figures.time'), formatTime(usualTicks(setup, record.ticks), grading ? 2 : 0)],
  ];
  if (grading) return [[t('figures.grade'), gradeOf(record)], ...common];
  if (!tally) return undefined;
  return [
    ...common,
    [t('figures.seed'), spellTournamentSeed(setup.seed)],
    [t('result.quadRate'), formatPercent(quadRateOf(counts))],
    [t('result.burned'), formatNumber(lines - 4 * quads)],
    [t('result.longestDrought'), formatNumber(tally.longestDrought)],
    [t('result.transition'), tally.transition === null ? '–' : formatNumber(tally.transition)],
  ];
}

/** The times that a game is split into, each with its name and what the best game took. */
export function splitsOf(record: StoredRecord, best?: StoredRecord | null) {
  const timesOf = ({ grading, splits }: StoredRecord) =>
    grading ? sectionTimesOf(grading) : splits;
  const nameOf = (index: number) =>
    record.grading
      ? formatNumber(sectionEndOf((record.variant.options.start ?? 0) + index * LEVELS_A_SECTION))
      : t('result.split', { number: index + 1 });
  const before = best ? timesOf(best) : [];
  return timesOf(record).map((ticks, index) => ({
    name: nameOf(index),
    ticks,
    before: before.at(index),
  }));
}

/** The figures under the result, each as its name and its value. */
export function figuresOf(record: StoredRecord): string[][] {
  const { pieces, ticks, presses, faults, counts } = record;
  const ofLevelling = levellingFiguresOf(record);
  if (ofLevelling) return ofLevelling;
  const mode = modeOf(record.variant);
  const hasFinesse = isRace(record.variant) && counts.lines !== undefined;
  const ofMode = [
    !isTimed(mode) && [t('figures.time'), formatTime(ticks)],
    (!hasFinesse || mode.figures.includes('pieces')) && [t('result.pieces'), formatNumber(pieces)],
    hasFinesse && [t('result.keys'), formatNumber(pieces && presses / pieces, 2)],
    hasFinesse && [t('result.faults'), formatNumber(faults)],
  ].filter((figure) => figure !== false);

  const counted = COUNT_NAMES.flatMap((name) =>
    counts[name] === undefined ? [] : [[t(`result.counts.${name}`), formatNumber(counts[name])]],
  );
  return [...ofMode, [t('result.pace'), formatNumber(piecesASecond(pieces, ticks), 2)], ...counted];
}

/** The score, or where time ranks the lines, at even steps from start to end. It yields to take a break. */
export function* courseOf(replay: LabelledReplay): Generator<void, number[]> {
  const moment = firstMoment(replay.setup);
  const { game } = moment;
  const timed = isTimed(modeOf(replay.variant));
  const measure = (player = game.players[replay.variant.seat]) =>
    (timed ? player.counts.lines : undefined) ?? player.score;
  const values = [measure()];
  const playing = stepsOf(replay, moment);
  for (let steps = 1; !playing.next().done; steps++) {
    while (ticksOf(game) * CHART_STEPS > values.length * replay.ticks) values.push(measure());
    if (steps % STEPS_BETWEEN_BREAKS === 0) yield;
  }
  while (values.length <= CHART_STEPS) values.push(measure());
  return values;
}
