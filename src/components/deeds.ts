// Ranks what a player achieves, so that the light and the motion can grow with it.
import type { Clear, GameEvent, Link } from '../engine/events.ts';
import type { Point } from '../engine/field.ts';
import { outcomeOf, type Game } from '../engine/game.ts';

export interface Deed {
  kind: 'clear' | 'quad' | 'spin' | 'link' | 'allClear' | 'win';
  /** From 0 for next to nothing, to 1 for the greatest. */
  power: number;
  colour: string;
  /** Where it happened. Empty if it is about the whole well. */
  cells: readonly Point[];
  backToBack?: boolean;
  combo?: number;
}

/** From this power on, a deed is an event that lights the whole screen. */
export const GREAT = 0.7;

/** And from this one on, it throws sparks as high as the well. */
export const GREATEST = 0.8;

export const GOLD = '#ffd15c';

/** Keeps bright flashes to three a second, however fast the player clears. */
export const FLASH_GAP_MS = 340;

/** By the number of rows. */
const CLEAR_POWERS = [0, 0.05, 0.18, 0.32, 0.6];
const SPIN_POWERS = [0.3, 0.5, 0.65, 0.85, 1];

/** From the first link on. The last is for every link after it too. */
// prettier-ignore
const LINK_COLOURS = [
  '#d9d3f5', '#6fdd8b', '#4fd6e8', '#6b9bff', '#b98cff', '#ff8fe0', '#ff6b81', '#ff9f55', GOLD,
  '#fff0b0', '#9ff5ff', '#ffc2f2', '#c8ffb0', '#fff',
];

function deedOfClear({ lines, spin, backToBack, combo }: Clear, cells: readonly Point[]): Deed {
  const kind = spin !== 'none' ? 'spin' : lines >= 4 ? 'quad' : 'clear';
  const colours = { spin: '#c79bff', quad: '#4fd6e8', clear: combo > 0 ? '#ff9f55' : '#d9d3f5' };
  const own =
    kind === 'spin' ? SPIN_POWERS[lines] * (spin === 'mini' ? 0.6 : 1) : CLEAR_POWERS[lines];
  const power = Math.min(1, own + (backToBack ? 0.15 : 0) + 0.07 * combo);
  return { kind, power, colour: colours[kind], cells, backToBack, combo };
}

const deedOfLink = ({ number, groups }: Link): Deed => ({
  kind: 'link',
  // It nears 1 and never reaches it, so each link is greater than the last.
  power: Math.tanh(number / 10),
  colour: LINK_COLOURS[Math.min(number, LINK_COLOURS.length) - 1],
  cells: groups.flat(),
});

function isWin(event: GameEvent, game: Game, seat: number): boolean {
  if (event.type === 'verdict') return event.verdict === 'win';
  // A board in the lab finishes by coming to rest, and Combo by a miss. Neither is a feat.
  const isFeat = !game.match && !['settled', 'combo'].includes(game.setup.end.kind);
  return event.type === 'end' && isFeat && outcomeOf(game, seat) === 'finished';
}

export function deedOf(event: GameEvent, game: Game, seat: number): Deed | undefined {
  if (event.type === 'clear') return deedOfClear(event.clear, event.blocks);
  if (event.type === 'link') return deedOfLink(event.link);
  if (event.type === 'allClear') return { kind: 'allClear', power: 1, colour: GOLD, cells: [] };
  return isWin(event, game, seat)
    ? { kind: 'win', power: 0.9, colour: GOLD, cells: [] }
    : undefined;
}

/** Chooses the deeds that get a flash: the greatest of a frame, if the last flash is long enough ago. */
export class Flashes {
  /** Of those noticed since the last `take`. */
  greatest?: Deed;
  #flashedAt = -Infinity;

  notice(deed: Deed | undefined): void {
    if (deed && deed.power >= (this.greatest?.power ?? 0)) this.greatest = deed;
  }

  take(time: number): Deed | undefined {
    const deed = this.greatest;
    this.greatest = undefined;
    if (!deed || time - this.#flashedAt < FLASH_GAP_MS) return undefined;
    this.#flashedAt = time;
    return deed;
  }
}

/** The middle of some cells, in cells from the left wall and the floor. */
export function centreOf(cells: readonly Point[]): Point {
  const mean = (axis: keyof Point) =>
    cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return { x: mean('x') + 0.5, y: mean('y') + 0.5 };
}
