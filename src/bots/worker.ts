import { expose } from 'comlink';
import { dealForm } from './drills/forms.ts';
import { dealPerfectClear, dealShape } from './drills/lines-drills.ts';
import { dealMatch } from './drills/match/deal.ts';
import { spotForMistake } from './drills/mistake.ts';
import { restOfTarget } from './drills/standing.ts';
import { bestLines } from './hints/best-lines.ts';
import { odds } from './odds/odds.ts';
import { makePuzzle } from './puzzles/puzzle.ts';
import { judgeRetry } from './review/retry.ts';
import { review } from './review/review.ts';
import { solve } from './solve.ts';
import { think } from './think.ts';

const searches = {
  think,
  bestLines,
  solve,
  odds,
  review,
  judgeRetry,
  makePuzzle,
  dealShape,
  dealForm,
  dealMatch,
  dealPerfectClear,
  spotForMistake,
  restOfTarget,
};
export type Searches = typeof searches;

expose(searches);
