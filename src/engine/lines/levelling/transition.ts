import { KINDS } from '../piece.ts';
import { pointsFor } from '../scoring.ts';
import type { LevellingLogic } from './logic.ts';

const LINES_A_LEVEL = 10;

/** The lines at which the level first rises. The console meant 10 for each level, but adds in the wrong base. */
const transitionOf = (start: number) =>
  Math.min(10 * start + 10, Math.max(100, 10 * start - 50), 200);

const levelAt = (start: number, lines: number) =>
  start + Math.max(0, Math.floor((lines - transitionOf(start)) / LINES_A_LEVEL) + 1);

export const transition: LevellingLogic = {
  start(player) {
    const pieces = KINDS.map(() => 0);
    player.tally = { pieces, drought: 0, longestDrought: 0, burn: 0, transition: null };
  },

  spawn({ tally }, kind) {
    if (!tally) return;
    tally.pieces[KINDS.indexOf(kind)]++;
    tally.drought = kind === 'I' ? 0 : tally.drought + 1;
    tally.longestDrought = Math.max(tally.longestDrought, tally.drought);
  },

  // A clear scores at the level that it leads to.
  score: ({ counts }, clear, rules) =>
    pointsFor(clear, levelAt(rules.startLevel, counts.lines + clear.lines), rules),

  rise(player, { lines }, { rules, emit }) {
    const { tally } = player;
    if (tally) tally.burn = lines === 4 ? 0 : tally.burn + lines;
    const level = levelAt(rules.startLevel, player.counts.lines);
    if (level <= player.level) return;
    player.level = level;
    if (tally) tally.transition ??= player.score;
    emit({ type: 'level', level });
  },
};
