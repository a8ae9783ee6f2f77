import type { LinesRules } from '../rules.ts';
import { pointsFor } from '../scoring.ts';
import type { LevellingLogic } from './logic.ts';

/** The level that so many steps up from the first one lead to. */
const levelAfter = ({ firstLevel, topLevel }: LinesRules, steps: number): number =>
  Math.min(firstLevel + Math.floor(steps), topLevel ?? Infinity);

export const steady: LevellingLogic = {
  tick(player, clock, rules) {
    if (rules.ticksALevel === null) return;
    player.level = Math.max(player.level, levelAfter(rules, clock / rules.ticksALevel));
  },

  score: ({ level }, clear, rules) => pointsFor(clear, level, rules),

  rise(player, _clear, { rules, emit }) {
    if (rules.linesALevel === null) return;
    const level = levelAfter(rules, player.counts.lines / rules.linesALevel);
    if (level <= player.level) return;
    player.level = level;
    emit({ type: 'level', level });
  },
};
