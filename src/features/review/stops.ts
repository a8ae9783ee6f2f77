// The moves at which the walk through a review stops, and what there is to show at each.
import type { Line } from '../../bots/hints/line.ts';
import type { Move } from '../../bots/moves.ts';
import type { Blow, Retry, Review } from '../../bots/review/findings.ts';
import type { Transcript } from '../../bots/review/transcript.ts';
import type { Mark } from '../../engine/mark.ts';
import type { GraphPoint } from '../../widgets/review-graph.ts';

interface Findings {
  transcript: Transcript;
  review: Review;
}

/** A move, with all that the review says of it. */
export interface Stop {
  move: Move;
  mark?: Mark;
  line?: Line;
  blow?: Blow;
}

/** The move of that number, or else the nearest. The transcript must have one. */
export const moveAt = ({ moves }: Transcript, number: number): Move =>
  moves.find((move) => move.number >= number) ?? moves[moves.length - 1];

export function stopAt({ transcript, review }: Findings, number: number): Stop {
  const move = moveAt(transcript, number);
  const isHere = (each: { number: number }) => each.number === move.number;
  const { mark, line } = review.verdicts.find(isHere) ?? {};
  return { move, mark, line, blow: review.moments.find(isHere)?.blow };
}

/** What a second try is for: a better move, the same in fewer presses, or only to see. */
export const taskAt = ({ line, mark }: Stop): 'better' | 'fewer' | 'any' =>
  line ? 'better' : mark?.reason === 'finesse' ? 'fewer' : 'any';

/** What there is to show of a move. */
export const showingAt = ({ line, blow }: Stop): 'better' | 'end' | 'played' =>
  line ? 'better' : blow ? 'end' : 'played';

/** A finesse fault is put right by the game's own move, so there the presses decide. */
export function withPresses(retry: Retry, { mark }: Stop, presses: number): Retry {
  if (retry.grade !== 'same' || mark?.reason !== 'finesse') return retry;
  if (presses <= mark.best) return { grade: 'best' };
  return { grade: 'mistake', mark: { ...mark, after: presses } };
}

/** The numbers of the key moments, and of the other marked moves. */
export function listsOf({ moments, verdicts }: Review): { key: number[]; others: number[] } {
  const key = moments.map(({ number }) => number);
  const marked = verdicts.flatMap(({ number, mark }) => (mark ? number : []));
  return { key, others: marked.filter((number) => !key.includes(number)) };
}

export function firstStop(review: Review): number {
  const { key, others } = listsOf(review);
  return key.at(0) ?? others.at(0) ?? 1;
}

/** A marked move leads to the next of its own list, and any other to whichever stop comes next. */
export function nextStop(review: Review, number: number): number | undefined {
  const { key, others } = listsOf(review);
  const list = [key, others].find((each) => each.includes(number)) ?? [...key, ...others];
  return list.toSorted((a, b) => a - b).find((each) => each > number);
}

export const roundOf = ({ game }: Move): number => game.match?.round ?? 0;

export function pointsOf({ transcript, review }: Findings): GraphPoint[] {
  const { key } = listsOf(review);
  return review.verdicts.map(({ number, value, mark }) => ({
    number,
    value,
    round: roundOf(moveAt(transcript, number)),
    grade: mark?.grade,
    isKey: key.includes(number),
  }));
}
