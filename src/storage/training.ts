import { makeMistake, parseMistake } from '../formats/stored/mistake.ts';
import { makeStoredReplay, parseStoredReplay } from '../formats/stored/replay.ts';
import {
  makeDrillResult,
  makeStorm,
  parseDrillResult,
  parseStorm,
} from '../formats/stored/training.ts';
import { Collection } from './store/collection.ts';

/** The moves of unfinished exercises: by `GAME/DRILL`, or by item in a finite drill. */
export const puzzleAttempts = new Collection('attempt:', parseStoredReplay, makeStoredReplay);

/** By `GAME/DRILL/TIME`. They never change, so two devices' simply add up. */
export const drillResults = new Collection('training:', parseDrillResult, makeDrillResult);

/** By `GAME/TIME`. */
export const storms = new Collection('storm:', parseStorm, makeStorm);

/** By `GAME/`, the digest of the game that was reviewed, and the move's number. */
export const mistakes = new Collection('mistake:', parseMistake, makeMistake);
