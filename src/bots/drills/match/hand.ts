import type { Action } from '../../../engine/action.ts';
import { landingsOf } from '../../../engine/chains/landings.ts';
import { keyOfBlocks, moved, type Block } from '../../../engine/field.ts';
import { canAct, type Game } from '../../../engine/game.ts';
import type { Placement } from '../../bot.ts';
import { findPath } from '../../paths.ts';
import { OWN_SEAT } from './task.ts';

/** In ticks: before the first piece is touched, before each later one, and from one press to the next. */
export interface Pace {
  first: number;
  think: number;
  press: number;
}

/** The placements to try for the piece in hand, best first. With none within reach, the piece stays. */
export type Choose = (game: Game, seat: number) => Placement[];

/** A held Down key is quicker than separate presses. */
const SOFT_DROP_TICKS = 2;
/** How far garbage may have lifted a place, nearest first. It may also have been expected, and not come. */
const LIFTS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, 6, 7, 8];

/** Plays a seat at a set pace, by real actions. It counts ticks, so it plays the same wherever it runs. */
export class Hand {
  #pieces = -1;
  #nextAt = 0;
  #choices?: Placement[];

  constructor(
    private readonly choose: Choose,
    private readonly pace: Pace,
  ) {}

  /** The action to make before the seat's next tick, if any. */
  next(game: Game, seat: number): Action | null {
    const { tick, pieces } = game.players[seat];
    if (tick < this.#nextAt || !canAct(game, seat)) return null;
    if (pieces !== this.#pieces) {
      [this.#pieces, this.#choices] = [pieces, undefined];
      this.#nextAt = tick + (pieces === 0 ? this.pace.first : this.pace.think);
      return null;
    }
    const choices = (this.#choices ??= this.choose(game, seat));
    for (; choices.length > 0; choices.shift()) {
      const [action, then] = findPath(game, seat, choices[0]) ?? [];
      if (!action) continue;
      const isHeld = action === 'down' && then === 'down';
      this.#nextAt = tick + (isHeld ? SOFT_DROP_TICKS : this.pace.press);
      return action;
    }
    return null;
  }
}

/** Equal for two placements that differ only in how high the stack under them is. */
function keyOfPlace(blocks: readonly Block[]): string {
  const isFlatPair = blocks.length === 2 && blocks[0].x !== blocks[1].x;
  const floor = Math.min(...blocks.map(({ y }) => y));
  return keyOfBlocks(blocks.map((block) => moved(block, 0, isFlatPair ? -block.y : -floor)));
}

/** Where a planned move may go now, since garbage can have risen or fallen after it was planned. */
export function placesFor(move: Placement, game: Game, seat: number): Placement[] {
  const { field, game: name } = game.players[seat];
  const places =
    name === 'lines'
      ? LIFTS.map((rows) => move.blocks.map((block) => moved(block, 0, rows)))
      : landingsOf(field, move.blocks.map(({ kind }) => kind).join('')).filter(
          (blocks) => keyOfPlace(blocks) === keyOfPlace(move.blocks),
        );
  return places
    .filter((blocks) => blocks.every(({ y }) => y >= 0))
    .map((blocks) => ({ ...move, blocks }));
}

/** The moves of a solution that are still to make, the first in its place. Undefined if `made` strays from it. */
export function restOfSolution(
  solution: readonly Placement[],
  made: readonly Placement[],
  game: Game,
): Placement[] | undefined {
  const keys = solution.map(({ blocks }) => keyOfPlace(blocks));
  if (made.some(({ blocks }, at) => keyOfPlace(blocks) !== keys[at])) return undefined;
  const next = following(solution)(game, OWN_SEAT).find((move) => findPath(game, OWN_SEAT, move));
  return next && [next, ...solution.slice(made.length + 1)];
}

/** Makes these moves, one for each piece from the first, and then no more. */
export const following =
  (moves: readonly Placement[]): Choose =>
  (game, seat) => {
    const move = moves.at(game.players[seat].pieces);
    return move ? placesFor(move, game, seat) : [];
  };
