import { LEVELS } from '../bots/levels.ts';
import { findPath } from '../bots/paths.ts';
import { botsCanPlay } from '../bots/scope.ts';
import { situationOf } from '../bots/situation.ts';
import { think } from '../bots/think.ts';
import { listedModes, modeOf, PRACTICE_MODE } from '../catalogue/catalogue.ts';
import { makeSetup } from '../catalogue/variant.ts';
import { ACTIONS } from '../engine/action.ts';
import { BUTTONS, isButton } from '../engine/buttons.ts';
import * as engine from '../engine/game.ts';
import { GAME_NAMES, type Setup } from '../engine/setup.ts';
import { seedRangeOf } from '../formats/links/route-values.ts';
import {
  checkedBoard,
  checkedNumber,
  checkedObject,
  checkedOptions,
  checkedWord,
  TICK_COUNTS,
} from './arguments.ts';
import { cellsOf, stateOf } from './copies.ts';
import { InputError } from './input-error.ts';
import type { Game, GameName, Move, Settings } from './types.ts';

const { ONLY_SEAT } = engine;

function setupOf(game: GameName, settings: Settings): Setup {
  const given = checkedObject('settings', settings, ['mode', 'seed', 'options', 'board']);
  const mode = checkedWord('mode', given.mode ?? PRACTICE_MODE, listedModes(game));
  const entry = modeOf({ game, mode });
  const options = checkedOptions(entry, given.options);
  const seed =
    given.seed === undefined || given.seed === null
      ? 0
      : checkedNumber('seed', given.seed, seedRangeOf({ game, mode }));
  const board = given.board === undefined ? undefined : checkedBoard(game, given.board);
  if (board && !entry.isPractice) {
    throw new InputError(`Only ${PRACTICE_MODE} can start from a board, and this is ${mode}.`);
  }
  return makeSetup({ game, mode, options }, { seed, board });
}

function botMoveIn(game: engine.Game, level: unknown): Move | null {
  const situation = situationOf(game, ONLY_SEAT);
  const levels = LEVELS[situation.rules.game];
  const range = { min: 1, max: levels.length };
  const { budget } = levels[checkedNumber('level', level ?? range.max, range) - 1];
  if (!botsCanPlay(situation.rules, situation.field)) {
    throw new InputError(
      'The bot needs the usual field size and groups of four, and does not play Classic, Retro or Arcade.',
    );
  }
  if (!engine.canAct(game, ONLY_SEAT)) return null;
  // The piece may have moved or fallen past the way to the best place.
  for (const { placement } of think(situation, budget)) {
    const actions = findPath(game, ONLY_SEAT, placement);
    if (actions) return { actions, cells: cellsOf(placement.blocks) };
  }
  return null;
}

/** Starts a game for one player. The same settings, actions and ticks always give the same game. */
export function startGame(game: GameName, settings: Settings = {}): Game {
  const played = engine.startGame(setupOf(checkedWord('game', game, GAME_NAMES), settings));
  const readsButtons = played.players[ONLY_SEAT].buttons !== undefined;
  function change(button: unknown, goesDown: boolean): boolean {
    if (!readsButtons) throw new InputError('Only retro and arcade read buttons. Use act instead.');
    return engine.changeButton(played, ONLY_SEAT, checkedWord('button', button, BUTTONS), goesDown);
  }
  return {
    act(given) {
      const action = checkedWord('action', given, ACTIONS);
      if (!readsButtons) return engine.act(played, ONLY_SEAT, action);
      return isButton(action) && change(action, true) && change(action, false);
    },
    press: (button) => change(button, true),
    release: (button) => change(button, false),
    tick(count = 1) {
      let left = checkedNumber('count of ticks', count, TICK_COUNTS);
      while (left-- > 0 && !engine.isOver(played)) engine.tick(played);
    },
    state: () => stateOf(played, ONLY_SEAT),
    askBot: (level) => botMoveIn(played, level),
  };
}
