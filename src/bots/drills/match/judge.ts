import { NUISANCE } from '../../../engine/chains/resolve.ts';
import type { Game } from '../../../engine/game.ts';
import { GARBAGE } from '../../../engine/lines/garbage.ts';
import { totalOf, totalSent, type Garbage } from '../../../engine/match/garbage.ts';
import type { GameName } from '../../../engine/setup.ts';
import type { Player } from '../../../engine/well.ts';
import { readyChain } from '../../ready-chain.ts';
import { OWN_SEAT, RIVAL_SEAT, type MatchTask } from './task.ts';

export type MissReason =
  | 'toppedOut'
  | 'unanswered'
  | 'halfAnswered'
  | 'leftWaiting'
  | 'firedMain'
  | 'brokeMain'
  | 'wasted'
  | 'noAttack'
  | 'tooLittle'
  | 'survived'
  | 'stillBuried';

/** Why a try failed. `count` and `other` are the figures that its reason speaks of. */
export interface Miss {
  reason: MissReason;
  count: number;
  other: number;
}

export type Ruling = 'solved' | Miss;

/** A quad, or a chain of two. Less than this is a clear on the way, and not the player's attack. */
const LEAST_ATTACK = 4;

const miss = (reason: MissReason, count = 0, other = 0): Miss => ({ reason, count, other });

/** What has become of the attacks on one seat. */
interface Side {
  player: Player;
  cancelled: number;
  waiting: number;
  landed: number;
  /** Its stack is at rest, and all that it has fired has left. */
  isStill: boolean;
}

function sideOf(player: Player, own: Garbage, attacker: Garbage): Side {
  const { cancelled, incoming, outgoing } = own;
  const waiting = totalOf(incoming);
  const landed = totalSent(attacker) - cancelled - waiting;
  return { player, cancelled, waiting, landed, isStill: player.piece !== null && outgoing === 0 };
}

/** Rows with garbage in them, or nuisance. */
export const garbageIn = (game: GameName, rows: readonly string[]): number =>
  game === 'lines'
    ? rows.filter((row) => row.includes(GARBAGE)).length
    : rows.join('').split(NUISANCE).length - 1;

function judgeCancel(own: Side, rival: Side, isTimeUp: boolean): Ruling | undefined {
  if (own.landed > 0)
    return miss(own.cancelled > 0 ? 'halfAnswered' : 'unanswered', own.landed, own.cancelled);
  if (own.waiting > 0) return isTimeUp ? miss('leftWaiting', own.waiting) : undefined;
  return rival.player.attack > 0 && rival.isStill ? 'solved' : undefined;
}

function judgeAim({ aim }: MatchTask, game: Game, own: Side, rival: Side, isTimeUp: boolean) {
  const through = rival.waiting + rival.landed;
  const { attack, game: name, field } = own.player;
  const fellShort = (shortfall: Miss) =>
    isTimeUp ? (attack > 0 ? shortfall : miss('noAttack')) : undefined;
  switch (aim.kind) {
    case 'cancel':
      return judgeCancel(own, rival, isTimeUp);
    case 'send':
      if (through >= aim.amount && rival.player.attack > 0) return 'solved';
      if (attack >= LEAST_ATTACK && own.cancelled > 0)
        return miss('wasted', own.cancelled, through);
      return fellShort(miss('tooLittle', through, aim.amount));
    case 'hit': {
      const felt = rival.landed + rival.cancelled;
      if (felt >= aim.amount && rival.isStill) return 'solved';
      return fellShort(miss('tooLittle', felt, aim.amount));
    }
    case 'win':
      return fellShort(miss('survived', through));
    case 'dig': {
      const atFirst = garbageIn(name, game.setup.seats[OWN_SEAT].board?.rows ?? []);
      const dug = atFirst + own.landed - garbageIn(name, field);
      if (dug >= aim.amount) return 'solved';
      return isTimeUp ? miss('stillBuried', dug, aim.amount) : undefined;
    }
  }
}

/** How a try has ended, by the state of its game alone. Undefined while it goes on. */
export function judgeMatch(task: MatchTask, game: Game): Ruling | undefined {
  const { players, match } = game;
  if (!match) return undefined;
  if (match.endTick !== null) return match.wins[OWN_SEAT] > 0 ? 'solved' : miss('toppedOut');
  const [mine, theirs] = [match.garbage[OWN_SEAT], match.garbage[RIVAL_SEAT]];
  const own = sideOf(players[OWN_SEAT], mine, theirs);
  const rival = sideOf(players[RIVAL_SEAT], theirs, mine);
  if (!own.isStill) return undefined;
  const { spares = 0 } = task;
  if (spares > 0 && (own.player.counts.chain ?? 0) >= spares) return miss('firedMain', spares);
  // What was fired in time is played out, however long it takes to land.
  const isTimeUp = own.player.tick >= task.ticks && rival.isStill && rival.waiting === 0;
  const ruling = judgeAim(task, game, own, rival, isTimeUp);
  const isMainGone =
    ruling === 'solved' && spares > 0 && readyChain(own.player.field).links.length < spares;
  return isMainGone ? miss('brokeMain', spares) : ruling;
}
