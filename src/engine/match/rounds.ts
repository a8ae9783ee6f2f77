// Each seat counts its own ticks, and one that is played on another device may lag behind. So
// nothing here assumes that the seats are level: a round is judged, and the next one dealt, only
// once both seats have come far enough.
import { dealWells, tickWell } from '../seat.ts';
import type { Game, Report } from '../state.ts';
import { sendAttack } from './attacks.ts';
import { isPlayingRound, matchOutcomeOf, rivalOf, type Match } from './match.ts';

/** The stillness after a round, and then before the next. */
export const RESULT_TICKS = 120;
export const READY_TICKS = 90;
/** No more than `RESULT_TICKS`, so that a seat which ran on cannot reach into the next round. */
export const MAX_LEAD_TICKS = 120;

/** Whether the seat cannot play another tick until its rival has played more. */
export function mustWait({ players }: Game, match: Match, seat: number): boolean {
  const { tick } = players[seat];
  if (match.endTick !== null) return tick >= match.endTick + RESULT_TICKS;
  return match.topOuts[seat] !== null || tick - players[rivalOf(seat)].tick >= MAX_LEAD_TICKS;
}

export function tickInMatch(game: Game, match: Match, seat: number, report: Report): void {
  const player = game.players[seat];
  if (!isPlayingRound(match, player.tick)) return tickBetweenRounds(game, match, seat, report);
  const wasChaining = match.garbage[seat].isChaining;
  tickWell(game, seat, report);
  sendAttack(game, match, seat, wasChaining, report);
  if (player.outcome) match.topOuts[seat] = player.tick;
  judgeRound(game, match, report);
}

/** The earlier top-out loses, once the other seat has reached its tick. Equal ticks draw. */
function judgeRound({ players, setup }: Game, match: Match, report: Report): void {
  const endTick = Math.min(...match.topOuts.map((tick) => tick ?? Infinity));
  if (players.some(({ tick }) => tick < endTick)) return;
  match.endTick = endTick;
  const winner = match.topOuts.findIndex((tick) => tick !== endTick);
  if (winner >= 0) match.wins[winner]++;
  players.forEach((_, seat) => {
    const verdict = winner < 0 ? 'draw' : winner === seat ? 'win' : 'loss';
    report({ type: 'verdict', verdict }, seat);
  });
  players.forEach((_, seat) => {
    if (matchOutcomeOf(match, setup.end, seat)) report({ type: 'end' }, seat);
  });
}

function tickBetweenRounds(game: Game, match: Match, seat: number, report: Report): void {
  const { endTick, startTick } = match;
  const tick = ++game.players[seat].tick;
  if (tick === startTick) report({ type: 'spawn' }, seat);
  if (endTick === null || game.players.some((each) => each.tick < endTick + RESULT_TICKS)) return;
  match.round++;
  match.startTick = tick + READY_TICKS;
  match.endTick = null;
  match.topOuts = [null, null];
  dealWells(game);
  const round = match.wins[0] + match.wins[1] + 1;
  game.players.forEach((_, each) => report({ type: 'ready', round }, each));
}
