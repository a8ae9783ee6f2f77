import { makeCustomGame, parseCustomGame } from '../formats/stored/custom-game.ts';
import { Collection } from './collection.ts';

/** By the game and the player's name for each, as `GAME/NAME`. */
export const customGames = new Collection('custom:', parseCustomGame, makeCustomGame);
