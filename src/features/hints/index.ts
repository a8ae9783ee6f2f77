import './hint-list.ts';

export { Hints } from './hints.ts';
