import { chainsLessons } from './chains-words.ts';
import { linesLessons } from './lines-words.ts';

export const lessonWords = () => ({ ...linesLessons(), ...chainsLessons() });

export type LessonName = keyof ReturnType<typeof lessonWords>;
