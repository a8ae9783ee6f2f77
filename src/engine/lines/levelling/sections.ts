import { isBlank } from '../../field.ts';
import { gradeOf, LAST_LEVEL, sectionEndOf } from '../../grades.ts';
import type { LinesPlayer } from '../player.ts';
import type { LevellingLogic } from './logic.ts';

/** What a Grand Master has by the clear that reaches each of these levels. */
const CONDITIONS = [
  { level: 300, score: 12_000, ticks: 15_300 },
  { level: 500, score: 40_000, ticks: 27_000 },
  { level: LAST_LEVEL, score: 126_000, ticks: 48_600 },
];

/** What an empty field multiplies a clear by. */
const BRAVO = 4;

const keepsPace = ({ score, tick }: LinesPlayer, reached: number) =>
  CONDITIONS.every((due) => due.level !== reached || (score >= due.score && tick <= due.ticks));

export const sections: LevellingLogic = {
  start(player, { startLevel }) {
    player.grading = { combo: 1, sections: [], isOnPace: startLevel === 0 };
  },

  // Only a clear gets past the last level of a section.
  spawn(player) {
    if (player.pieces > 0 && player.level + 1 < sectionEndOf(player.level)) player.level++;
  },

  score({ level, field, counters, grading, streak }, { lines }) {
    if (!grading) return 0;
    grading.combo = (streak > 0 ? grading.combo : 1) + 2 * lines - 2;
    const base = Math.ceil((level + lines) / 4) + (counters?.soft ?? 0);
    return base * lines * grading.combo * (field.every(isBlank) ? BRAVO : 1);
  },

  rise(player, { lines, points }, { emit }) {
    const { grading, level, score } = player;
    const end = sectionEndOf(level);
    player.level = Math.min(LAST_LEVEL, level + lines);
    if (grading && player.level >= end) {
      grading.sections.push(player.tick);
      grading.isOnPace &&= keepsPace(player, end);
      emit({ type: 'level', level: end });
    }
    const grade = gradeOf(player);
    if (grade !== gradeOf({ score: score - points, level })) emit({ type: 'grade', grade });
    if (player.level === LAST_LEVEL) player.outcome = 'finished';
  },
};
