import { expose } from 'comlink';
import { think } from './think.ts';

const searches = { think };

export type Searches = typeof searches;

expose(searches);
