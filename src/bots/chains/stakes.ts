import { POINTS_A_BLOB, powerOf } from '../../engine/chains/scoring.ts';
import { PHASE_TICKS } from '../../engine/chains/stack.ts';
import { stackHeight } from '../../engine/field.ts';
import type { MatchView } from '../bot.ts';
import { knowsField } from '../scope.ts';
import { bitsOf, fatalNuisance, freeCells, WIDTH } from './bits.ts';
import { evaluate, potential } from './evaluate.ts';
import { resolveBits } from './resolve.ts';
import { RIVAL } from './weights.ts';

/** What is coming, and what a chain must do to be fired without growing it further. */
export interface Stakes extends Omit<MatchView, 'rival'> {
  /** `spare` is the points left after cancelling, and below zero if some nuisance still comes. */
  isEnough(links: number, spare: number): boolean;
}

export const LINK_TICKS = PHASE_TICKS.pop + PHASE_TICKS.land;
/** A plain chain that sends n rows scores close to this many times n squared. */
const POINTS_A_SQUARE_ROW = 34;
const LINKS_A_PAIR_SEEN = 1.5;

const ALONE = { incoming: 0, ticksUntilIncoming: 0, target: 1, points: 0, ticksPerPiece: 0 };

/** About what a chain of fours scores. */
export const plainPoints = (links: number): number =>
  links > 1 ? 4 * POINTS_A_BLOB * powerOf(links) + plainPoints(links - 1) : 0;

/** By the links of the chain, since a longer one gives the rival longer to answer. */
function pointsToWin({ rival, target }: MatchView, turnTicks: number): (links: number) => number {
  if (rival.game === 'lines') {
    const rows = RIVAL.fatalRows - stackHeight(rival.field) - rival.incoming;
    return () => POINTS_A_SQUARE_ROW * Math.max(rows, RIVAL.fewestRows) ** 2;
  }
  if (!knowsField('chains', rival.field)) return () => Infinity;
  const bits = bitsOf(rival.field);
  // A chain of theirs that is under way already counts as incoming.
  resolveBits(bits, false);
  evaluate(bits);
  const ready = potential.links;
  const room = freeCells(bits);
  const fatal = fatalNuisance(bits) - rival.incoming;
  return (links) => {
    // The rival is taken to be as quick as the bot.
    const added = Math.min((2 * links * LINK_TICKS) / turnTicks, room);
    const answer = plainPoints(ready + Math.round(added / RIVAL.blobsALink));
    return Math.max(answer + fatal * target, WIDTH * target);
  };
}

/** A player who looks only a little way ahead settles for a short chain. */
export function stakesOf(match: MatchView | null, depth: number): Stakes {
  const facts = match ?? ALONE;
  const ticksPerPiece = facts.ticksPerPiece + PHASE_TICKS.land;
  const winning = match ? pointsToWin(match, ticksPerPiece) : () => Infinity;
  const ambition = Math.floor(LINKS_A_PAIR_SEEN * (depth + 1));
  const isEnough = (links: number, spare: number) =>
    spare >= 0 && (links >= ambition || spare >= winning(links));
  return { ...facts, ticksPerPiece, isEnough };
}
