// The part of a review's address that says where in it the player is.
import { BOT_LEVELS } from '../../catalogue/variant.ts';
import { excerpt, FormatError } from '../problem.ts';
import { parseNumber } from './route-values.ts';

/** A second try at the move, what the review has to show for it, the lab, and a take-over. */
const VIEWS = ['try', 'show', 'lab', 'play'] as const;

/** A move without a view is shown as it was played. A review without a step is at its summary. */
export interface ReviewStep {
  move?: number;
  view?: (typeof VIEWS)[number];
  /** In a take-over: the seat that the player takes, and the level of the bot in the other. */
  as?: number;
  level?: number;
}

export function parseStep(query: URLSearchParams): ReviewStep | null {
  const move = parseNumber(query, 'move', 1, Number.MAX_SAFE_INTEGER);
  const text = query.get('view');
  const view = VIEWS.find((name) => name === text);
  if (text !== null && !view)
    throw new FormatError({ code: 'unknownPage', text: `/review?view=${excerpt(text)}` });
  if (move === null && !view) return null;
  const as = parseNumber(query, 'as', 1, 2);
  const level = parseNumber(query, 'level', 1, BOT_LEVELS.length);
  return {
    ...(move !== null && { move }),
    ...(view && { view }),
    ...(as !== null && { as: as - 1 }),
    ...(level !== null && { level }),
  };
}

export const stepParams = ({ move, view, as, level }: ReviewStep): string[] =>
  Object.entries({ move, view, as: as === undefined ? as : as + 1, level }).flatMap(
    ([name, value]) => (value === undefined ? [] : `${name}=${value}`),
  );
