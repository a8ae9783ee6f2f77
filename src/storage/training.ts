import { makeMistake, parseMistake } from '../formats/stored/mistake.ts';
import {
  makeDrillResult,
  makeStorm,
  parseDrillResult,
  parseStorm,
} from '../formats/stored/training.ts';
import { Collection } from './collection.ts';
import { datedName } from './entries.ts';

/** By `GAME/DRILL/` and a name from `nameAfter`. They never change, so two devices' simply add up. */
export const drillResults = new Collection('training:', parseDrillResult, makeDrillResult);

/** By `GAME/` and a name from `nameAfter`. */
export const storms = new Collection('storm:', parseStorm, makeStorm);

/** By `GAME/`, the digest of the game that was reviewed, and the move's number. */
export const mistakes = new Collection('mistake:', parseMistake, makeMistake);

/** A new name under `start` that sorts after `last`, even if the clock has been put back. */
export function nameAfter(start: string, last = ''): string {
  const order = Math.max(Date.now(), (parseInt(last.slice(start.length)) || 0) + 1);
  return start + datedName(order);
}
