import { expose } from 'comlink';
import { bestLines } from './hints/best-lines.ts';
import { odds } from './odds/odds.ts';
import { review } from './review/review.ts';
import { solve } from './solve.ts';
import { think } from './think.ts';

const searches = { think, bestLines, solve, odds, review };
export type Searches = typeof searches;

expose(searches);
