import { expose } from 'comlink';
import { solve } from './solve.ts';
import { think } from './think.ts';

const searches = { solve, think };

export type Searches = typeof searches;

expose(searches);
