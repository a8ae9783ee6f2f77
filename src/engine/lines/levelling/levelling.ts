import type { Levelling, LinesRules } from '../rules.ts';
import type { LevellingLogic } from './logic.ts';
import { sections } from './sections.ts';
import { steady } from './steady.ts';
import { transition } from './transition.ts';

const LOGIC: Record<Levelling, LevellingLogic> = { steady, transition, sections };

export const levellingOf = ({ levelling }: LinesRules): LevellingLogic => LOGIC[levelling];
