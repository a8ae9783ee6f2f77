import { makeKeptStudy, parseKeptStudy } from '../formats/stored/lab-work.ts';
import { makeStoredReplay, parseStoredReplay } from '../formats/stored/replay.ts';
import { makeSolved, parseSolved } from '../formats/stored/solved.ts';
import { Collection } from './collection.ts';

/** By the player's name for each. */
export const keptStudies = new Collection('board:', parseKeptStudy, makeKeptStudy);

/** By the puzzle's id. */
export const solvedPuzzles = new Collection('puzzle:', parseSolved, makeSolved);

/** The moves of unfinished puzzles: by id, or by game for a puzzle from a link. */
export const puzzleAttempts = new Collection('attempt:', parseStoredReplay, makeStoredReplay);
