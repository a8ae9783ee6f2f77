import type { ChainsRules } from '../../engine/chains/rules.ts';
import { stackHeight } from '../../engine/field.ts';
import { lookUp } from '../../engine/table.ts';
import type { MatchView } from '../bot.ts';
import { botsCanPlay } from '../scope.ts';
import { bitsOf, fatalNuisance, freeCells, WIDTH } from './bits.ts';
import { evaluate, potential } from './evaluate.ts';
import { resolveBits } from './resolve.ts';
import { RIVAL } from './weights.ts';

/** What is coming, and what a chain must do to be fired without growing it further. */
export interface Stakes extends Omit<MatchView, 'rival'> {
  rules: ChainsRules;
  /** `spare` is the points left after cancelling, and below zero if some nuisance still comes. */
  isEnough(links: number, spare: number): boolean;
}

export const linkTicksOf = ({ phaseTicks }: ChainsRules): number =>
  phaseTicks.pop + phaseTicks.land;

/** A plain chain that sends n rows scores close to this many times n squared. */
const POINTS_A_SQUARE_ROW = 34;
const LINKS_A_PAIR_SEEN = 1.5;

const ALONE = { incoming: 0, ticksUntilIncoming: 0, target: 1, points: 0, ticksPerPiece: 0 };

/** About what a chain of fours scores. */
export function plainPoints(links: number, { scoring }: ChainsRules): number {
  let bonuses = 0;
  for (let link = 2; link <= links; link++) bonuses += lookUp(scoring.linkBonus, link - 1);
  return 4 * scoring.blob * bonuses;
}

/** By the links of the chain, since a longer one gives the rival longer to answer. */
function pointsToWin(
  { rival, target }: MatchView,
  turnTicks: number,
  own: ChainsRules,
): (links: number) => number {
  const theirs = rival.rules;
  if (theirs.game === 'lines') {
    const rows = RIVAL.fatalRows - stackHeight(rival.field) - rival.incoming;
    return () => POINTS_A_SQUARE_ROW * Math.max(rows, RIVAL.fewestRows) ** 2;
  }
  if (!botsCanPlay(theirs, rival.field)) return () => Infinity;
  const bits = bitsOf(rival.field);
  // A chain of theirs that is under way already counts as incoming.
  resolveBits(bits);
  evaluate(bits);
  const ready = potential.links;
  const room = freeCells(bits);
  const fatal = fatalNuisance(bits) - rival.incoming;
  return (links) => {
    // The rival is taken to be as quick as the bot.
    const added = Math.min((2 * links * linkTicksOf(own)) / turnTicks, room);
    const answer = plainPoints(ready + Math.round(added / RIVAL.blobsALink), theirs);
    return Math.max(answer + fatal * target, WIDTH * target);
  };
}

/** A player who looks only a little way ahead settles for a short chain. */
export function stakesOf(match: MatchView | null, depth: number, rules: ChainsRules): Stakes {
  const facts = match ?? ALONE;
  const ticksPerPiece = facts.ticksPerPiece + rules.phaseTicks.land;
  const winning = match ? pointsToWin(match, ticksPerPiece, rules) : () => Infinity;
  const ambition = Math.floor(LINKS_A_PAIR_SEEN * (depth + 1));
  const isEnough = (links: number, spare: number) =>
    spare >= 0 && (links >= ambition || spare >= winning(links));
  return { ...facts, rules, ticksPerPiece, isEnough };
}
