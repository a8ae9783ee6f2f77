import type { MatchTask } from '../../../bots/drills/match/task.ts';
import type { Words } from '../../../words/translate.ts';

export type LessonName = keyof Words['lessons'];

export interface Lesson {
  name: LessonName;
  /** As in `generated.ts`. With a rival the goal may be empty, since only an embedded board shows it. */
  text: string;
  /** What its words say to do, with a comma after each piece. `sink` is a soft drop to the bottom. */
  steps: string;
  /** The drill to go on with, and perhaps one item of it. */
  drill: string;
  item?: string;
  /** It is too long to do from memory, so its target shows in the well. */
  isTraced?: boolean;
  match?: Pick<MatchTask, 'aim' | 'spares'> & {
    /** The time allowed. */
    seconds: number;
    /** Its `queue|rows`. */
    rival: string;
    /** Its first move, and when it begins that. */
    attack?: { steps: string; seconds: number };
  };
}
