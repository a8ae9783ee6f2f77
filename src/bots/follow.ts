import { act, canAct, isOver, ONLY_SEAT, tick, type Game, type Report } from '../engine/game.ts';
import { NO_RESULT, type Result } from '../engine/mark.ts';
import { rulesAt } from '../engine/seat.ts';
import type { Placement } from './bot.ts';
import { findPath } from './paths.ts';

/** A quick person's pace: from one press to the next, and while a key repeats. */
const PRESS_TICKS = 6;
const REPEAT_TICKS = 2;

/** Gravity moves the piece between presses, so the way is found afresh before each. */
function steerAgainstGravity(game: Game, placement: Placement, report?: Report): boolean {
  const player = game.players[ONLY_SEAT];
  const { pieces } = player;
  for (let wait = PRESS_TICKS; ;) {
    for (; wait > 0 && player.pieces === pieces; wait--) tick(game, report);
    const path = player.pieces === pieces && findPath(game, ONLY_SEAT, placement);
    if (!path) return false;
    const [action, following] = path;
    act(game, ONLY_SEAT, action, report);
    if (action === 'drop') return true;
    wait = action === following ? REPEAT_TICKS : PRESS_TICKS;
  }
}

function steer(game: Game, placement: Placement, report?: Report): boolean {
  if (rulesAt(game, ONLY_SEAT).falls) return steerAgainstGravity(game, placement, report);
  const path = findPath(game, ONLY_SEAT, placement);
  for (const action of path ?? []) act(game, ONLY_SEAT, action, report);
  return path !== null;
}

/** A copy of a solo game after the placement and all that it sets off. Null if it is out of reach. */
export function gameAfter(before: Game, placement: Placement, report?: Report): Game | null {
  const game = { ...before, players: structuredClone(before.players) };
  return canAct(game, ONLY_SEAT) && steer(game, placement, report) ? atRest(game, report) : null;
}

/** As `gameAfter`, with what the move has cleared or set off. */
export function tryMove(before: Game, placement: Placement): { game: Game; result: Result } | null {
  const result = { ...NO_RESULT };
  const game = gameAfter(before, placement, (event) => {
    if (event.type === 'allClear') result.allClear = true;
    if (event.type === 'link') {
      result.links = event.link.number;
      result.points += event.link.points;
    } else if (event.type === 'clear') {
      const { lines, spin, piece } = event.clear;
      Object.assign(result, { lines, spin, points: event.points }, piece && { piece });
    }
  });
  if (!game) return null;
  result.attack = game.players[ONLY_SEAT].attack - before.players[ONLY_SEAT].attack;
  return { game, result };
}

/** Plays a solo game on, in place, until there is a piece to move or the game is over. */
export function atRest(game: Game, report?: Report): Game {
  while (!isOver(game) && !canAct(game, ONLY_SEAT)) tick(game, report);
  return game;
}
