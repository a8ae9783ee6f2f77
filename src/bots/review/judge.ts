import { blocksOf, stackHeight, withBlocks, type Field } from '../../engine/field.ts';
import { boardOf, startGame, type Game } from '../../engine/game.ts';
import { LOGIC } from '../../engine/logic.ts';
import type { Mark } from '../../engine/mark.ts';
import { matchContextOf } from '../../engine/seat.ts';
import type { GameName } from '../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import type { Budget, Choice } from '../bot.ts';
import { tryMove } from '../follow.ts';
import { isBigClear, sizeOf, type Line } from '../hints/line.ts';
import { plan } from '../hints/plan.ts';
import type { Move } from '../moves.ts';
import { situationOf } from '../situation.ts';
import { faultAgainstRival } from './against-rival.ts';
import { holes } from './measures.ts';
import { THREAT } from './prospects.ts';
import { faultIn, FINE_CHAIN, MANY_BLOBS, type Tried } from './reasons.ts';
import type { Sequel } from './sequel.ts';

/** Whose moves are reviewed, and whether they were made in a race. */
export interface Reviewed {
  seat: number;
  isRace: boolean;
}

export interface Judgement {
  /**
   * What the move lost against the bot's, in multiples of the smallest loss that counts as a
   * mistake.
   */
  cost: number;
  fault?: Omit<Mark, 'grade'>;
  /** What the bot would have played in place of a fault. */
  line?: () => Line | null;
}

/** What a move is judged by in the end. No bot of Lines looks further. */
export const REVIEW_BUDGETS: Record<GameName, Budget> = {
  lines: { fields: 60_000, depth: 6 },
  chains: { fields: 12_000, depth: 16 },
};

/** How the review allows for people, in each game. */
interface Critic {
  /** Whether a person does well to make room, though the bot would dare to build on. */
  isCrowded(field: Field): boolean;
  /** The smallest loss that counts as a mistake, in the units of the game's bot. */
  noticeableLoss(before: Field): number;
  /** Whether people play so with good reason, whatever the bot thinks. */
  isSound(played: Tried, others: Choice[]): boolean;
}

const CRITICS: Record<GameName, Critic> = {
  lines: {
    isCrowded: (field) => stackHeight(field) > 14,
    // On a high stack every slip costs the bot more, though the harm was done on the way up.
    noticeableLoss: (before) => 1.5 * Math.max(1, stackHeight(before) / 10) ** 2,
    isSound: ({ now }, others) =>
      isBigClear(now) &&
      others.every((other) => !isBigClear(other.now) || sizeOf(other.now) <= sizeOf(now)),
  },
  chains: {
    isCrowded: (field) => blocksOf(field).length >= MANY_BLOBS,
    noticeableLoss: () => 1200,
    isSound: ({ now }, others) =>
      sizeOf(now) >= Math.max(FINE_CHAIN, ...others.map((other) => sizeOf(other.now))),
  },
};

export const noticeableLossOn = (game: GameName, before: Field): number =>
  CRITICS[game].noticeableLoss(before);

/** With less time left than this, nothing is worth saving up for. */
const CLOSING_TICKS = 15 * TICKS_PER_SECOND;
/** Of the bot's choices, only the best few that are within reach are held against a move. */
const MOST_ALTERNATIVES = 4;

/** The seat's well alone, with the pieces that it can see and the gravity that it has. */
export function wellAlone(game: Game, seat: number, changes?: { falls: boolean }): Game {
  const { tick, level } = game.players[seat];
  const own = game.setup.seats[seat];
  const overrides = {
    ...own.overrides,
    ...changes,
    randomiser: 'none',
    garbageInterval: null,
    startLevel: level,
  } as const;
  const board = boardOf(game, seat);
  const alone = startGame({
    seed: 0,
    end: { kind: 'none' },
    seats: [{ ...own, overrides, board }],
  });
  alone.players[0].tick = matchContextOf(game, seat)?.clock ?? tick;
  return alone;
}

function isInHurry({ setup: { end }, players }: Game, { seat, isRace }: Reviewed): boolean {
  return isRace || (end.kind === 'time' && end.ticks - players[seat].tick < CLOSING_TICKS);
}

/**
 * Whether another move is better for a player in a hurry. The bots save up for big clears, which is
 * bad advice in a race, on a crowded field or under attack.
 */
function suitsHurry(played: Tried, other: Tried): boolean {
  const holesSaved = holes(played.field) - holes(other.field);
  return holesSaved > 0 || (holesSaved === 0 && sizeOf(other.now) >= sizeOf(played.now));
}

/** Compares a move with those of the bot's that a quick person could have made. */
export function judge(move: Move, reviewed: Reviewed, budget: Budget, sequel?: Sequel): Judgement {
  const { game } = move;
  const situation = situationOf(game, reviewed.seat);
  const { field: before, rules } = situation;
  const critic = CRITICS[rules.game];
  const tried = (choice: Choice): Tried => {
    const landed = withBlocks(before, choice.placement.blocks);
    return { ...choice, landed, field: LOGIC[rules.game].cleared(landed, rules) };
  };
  const bots = plan(situation, budget);
  const target = withBlocks(before, move.placement.blocks).join();
  const alike = bots.choices.filter(
    ({ placement }) => withBlocks(before, placement.blocks).join() === target,
  );
  const same = alike.find(({ placement }) => placement.spin === move.placement.spin) ?? alike.at(0);
  if (!same) return { cost: 0 };

  const alone = wellAlone(game, reviewed.seat);
  const noticeableLoss = critic.noticeableLoss(before);
  const isWithinReach = ({ placement }: Choice) => tryMove(alone, placement) !== null;
  const opinion = { choice: same, choices: bots.choices, noticeableLoss, isWithinReach };
  const inMatch = game.match && faultAgainstRival(move, reviewed.seat, opinion, sequel);
  if (inMatch) {
    const { cost, fault, better } = inMatch;
    return { cost, fault, line: () => bots.lineAfter(better, alone) };
  }

  const played = tried(same);
  if (critic.isSound(played, bots.choices)) return { cost: 0 };
  const isThreatened = (situation.match?.incoming ?? 0) >= THREAT[rules.game];
  const isHurried = isInHurry(game, reviewed) || critic.isCrowded(before) || isThreatened;
  const costs: number[] = [];
  for (const choice of bots.choices) {
    const cost = (choice.value - played.value) / noticeableLoss;
    if (cost <= 0 || costs.length === MOST_ALTERNATIVES) break;
    const better = tried(choice);
    if ((isHurried && !suitsHurry(played, better)) || !isWithinReach(choice)) continue;
    const line = () => bots.lineAfter(choice, alone);
    const fault = faultIn(rules.game, { before, played, better, line }, isHurried);
    if (fault) return { cost, fault, line };
    costs.push(cost);
  }
  return { cost: isHurried ? 0 : (costs.at(0) ?? 0) };
}
