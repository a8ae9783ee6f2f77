import { expose } from 'comlink';
import { review } from './review/review.ts';
import { solve } from './solve.ts';
import { think } from './think.ts';

const searches = { think, solve, review };

export type Searches = typeof searches;

expose(searches);
