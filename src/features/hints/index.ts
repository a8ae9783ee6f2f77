export { labelOf } from './hint-list.ts';
export { Hints } from './hints.ts';
