import rate from 'glicko2-lite';
import { PUZZLE_LEVELS } from '../../../engine/themes.ts';
import type { DrillResult } from '../../../formats/stored/training.ts';

const NEWCOMER = { rating: 800, rd: 250, vol: 0.06 };
/** A puzzle's rating is only an estimate. */
const PUZZLE_DEVIATION = 100;
/** Roughly what the puzzles of the first level are rated, and what each level adds. */
const LEVELS = { first: 700, step: 180 };

/** The player's Glicko-2 rating at the start and after each rated puzzle. */
export function ratingsAfter(results: readonly DrillResult[]): number[] {
  let player = NEWCOMER;
  const ratings = [player.rating];
  const counted = new Set<number>();
  for (const { seed, rating, isSolved } of results) {
    // Two devices may both have played a puzzle for the first time.
    if (rating === undefined || counted.has(seed)) continue;
    counted.add(seed);
    player = rate(player.rating, player.rd, player.vol, [
      [rating, PUZZLE_DEVIATION, Number(isSolved)],
    ]);
    ratings.push(Math.round(player.rating));
  }
  return ratings;
}

export const ratingAfter = (results: readonly DrillResult[]): number =>
  ratingsAfter(results).at(-1) ?? NEWCOMER.rating;

export const withinLevels = (level: number): number =>
  Math.min(Math.max(level, 0), PUZZLE_LEVELS - 1);

export const levelFor = (rating: number): number =>
  withinLevels(Math.round((rating - LEVELS.first) / LEVELS.step));
