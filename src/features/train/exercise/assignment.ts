import type { Exercise } from '../../../bots/drills/exercise.ts';
import { setupOfMatch } from '../../../bots/drills/match/task.ts';
import { DRILL_MODE, PUZZLE_MODE } from '../../../catalogue/catalogue.ts';
import type { Options } from '../../../catalogue/options.ts';
import { makeSetup, makeVariant, type Labelled } from '../../../catalogue/variant.ts';
import type { Lesson } from '../lessons/lesson.ts';

/** An exercise, with the rules that a link or a reviewed game has given it. */
export type Assignment = Exercise & { options?: Options; lesson?: Lesson };

export function labelledOf(assignment: Assignment): Labelled {
  const { game, target, match, lacksHold } = assignment;
  const options = { ...assignment.options, ...(lacksHold && { holding: 0 }) };
  const variant = makeVariant({
    game,
    mode: (target ?? match) ? DRILL_MODE : PUZZLE_MODE,
    options,
  });
  const setup = match ? setupOfMatch({ ...assignment, match }) : makeSetup(variant, assignment);
  return { variant, setup };
}
