import type { Page } from '@playwright/test';
import type { Budget } from '../../../src/bots/bot.ts';
import { findPath } from '../../../src/bots/paths.ts';
import { situationOf } from '../../../src/bots/situation.ts';
import { think } from '../../../src/bots/think.ts';
import { makeSetup, makeVariant } from '../../../src/catalogue/variant.ts';
import type { Action } from '../../../src/engine/action.ts';
import { canAct, startGame, type Game } from '../../../src/engine/game.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { TICK_MS } from '../../../src/engine/time.ts';
import { makePlayAddress } from '../../../src/formats/links/address.ts';
import { makeSave } from '../../../src/formats/stored/save.ts';
import { DEFAULT_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { GameRunner } from '../../../src/runtime/game-runner.ts';
import { Statistics } from '../../../src/runtime/statistics.ts';
import { SAVE_PREFIX, saveName, slotName } from '../../../src/storage/saves/saves.ts';
import { planMoves } from '../../bench/plan-moves.ts';
import { goTo } from './go-to.ts';
import { button, press, skip } from './play.ts';
import { plant } from './store.ts';
import { board } from './surface.ts';

/** A copy of the game on the page. */
export const gameOn = (page: Page): Promise<Game> =>
  board(page).evaluate((element) => Reflect.get(element, 'engine').game);

/** How a bot would place the player's piece. Empty if there is no piece. */
export function bestMove(game: Game, budget: Budget, mayClear = true): Action[] {
  if (!canAct(game, 0)) return [];
  for (const { placement, now } of think(situationOf(game, 0), budget)) {
    if (!mayClear && (now.lines || now.links)) continue;
    const route = findPath(game, 0, placement);
    if (route) return route;
  }
  return ['drop'];
}

/** The default ones. */
export const keysOf = (actions: Action[]): string[] =>
  actions.map((action) => DEFAULT_SETTINGS.keys[action][0]);

export const keysForBestMove = (...question: Parameters<typeof bestMove>): string[] =>
  keysOf(bestMove(...question));

/** With a stopped clock, has a bot place one piece by the keys. */
export async function playMove(page: Page): Promise<void> {
  await press(page, ...keysForBestMove(await gameOn(page), { fields: 600, depth: 2 }));
  await skip(page, 200);
}

/** Saves a Sprint that a bot has played until it has `lines`, and opens it with a stopped clock. */
export async function resumeSprint(page: Page, lines: number, options = {}, ticksAPiece = 30) {
  const variant = makeVariant({ game: 'lines', mode: 'sprint', options });
  const runner = new GameRunner();
  const recording = new Recording(startGame(makeSetup(variant, { seed: 5 })));
  const run = { id: `at${lines}`, challenge: null, presses: 1, faults: 0, splits: [] };
  new Statistics(runner, { seat: 0, isRace: () => true, totals: () => run });
  runner.load(recording);
  runner.start(0);
  for (const actions of planMoves(5, 3 * lines + 20)) {
    if (recording.game.players[0].counts.lines >= lines) break;
    for (const action of actions) runner.act(0, action);
    runner.advanceTo(runner.now + ticksAPiece * TICK_MS);
  }
  const { game, logs } = recording;
  const save = makeSave({ variant, run, game, logs, order: 1, date: 1 });
  await plant(page, SAVE_PREFIX + saveName(slotName(variant), run.id, 'a'), save);
  await goTo(page, makePlayAddress({ ...variant, challenge: null }));
  await button(page, 'Resume').click();
  await skip(page, 1520);
}
