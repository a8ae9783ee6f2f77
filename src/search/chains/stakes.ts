import { POINTS_A_BLOB, powerOf } from '../../engine/chains/scoring.ts';
import { stackHeight } from '../../engine/field.ts';
import type { Fight } from '../bot.ts';
import {
  bitsOf,
  countBlobs,
  hasUsualSize,
  HEIGHT,
  heightOf,
  SPAWN_COLUMN,
  WIDTH,
  type Bits,
} from './bits.ts';
import { evaluate, potential } from './evaluate.ts';
import { resolveBits } from './resolve.ts';

/** What is coming, and what a chain must do to be fired without growing it further. */
export interface Stakes extends Omit<Fight, 'rival'> {
  /** Either of these is enough. */
  enoughLinks: number;
  /** Beyond the points that cancel what is incoming. */
  enoughPoints: number;
}

const ALONE = { incoming: 0, ticksUntilIncoming: 0, target: 1, points: 0, ticksPerPiece: 0 };

/** Enough to fill a Lines well, with a little for what its player cancels. */
const FATAL_ROWS = 22;
/** A plain chain that sends n rows scores close to this many times n squared. */
const POINTS_A_SQUARE_ROW = 34;
/** While a chain plays out, its victim adds about a link for this many free cells. */
const CELLS_A_HURRIED_LINK = 18;

/** The least nuisance that is sure to fill the spawn cell. */
export const fatalNuisance = (bits: Bits): number =>
  WIDTH * (HEIGHT - heightOf(bits, SPAWN_COLUMN));

export const freeCells = (bits: Bits): number => WIDTH * (HEIGHT + 1) - countBlobs(bits);

/** About what a chain of fours scores. */
export const plainPoints = (links: number): number =>
  links > 1 ? 4 * POINTS_A_BLOB * powerOf(links) + plainPoints(links - 1) : 0;

function pointsToWin({ rival, target }: Fight): number {
  if (rival.game === 'lines') {
    const rows = FATAL_ROWS - stackHeight(rival.field) - rival.incoming;
    return POINTS_A_SQUARE_ROW * Math.max(rows, 3) ** 2;
  }
  if (!hasUsualSize(rival.field)) return Infinity;
  const bits = bitsOf(rival.field);
  // A chain of theirs that is under way already counts as incoming.
  resolveBits(bits, false);
  evaluate(bits);
  const links = potential.links + Math.floor(freeCells(bits) / CELLS_A_HURRIED_LINK);
  const fatal = fatalNuisance(bits) - rival.incoming;
  return Math.max(plainPoints(links) + fatal * target, WIDTH * target);
}

/** A player who looks only a little way ahead settles for a short chain. */
export function stakesOf(fight: Fight | null, depth: number): Stakes {
  const { incoming, ticksUntilIncoming, target, points, ticksPerPiece } = fight ?? ALONE;
  return {
    incoming,
    ticksUntilIncoming,
    target,
    points,
    ticksPerPiece,
    enoughLinks: 2 * depth + 1,
    enoughPoints: fight ? pointsToWin(fight) : Infinity,
  };
}
