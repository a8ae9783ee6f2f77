// Each seat counts its own ticks, and one that is played on another device may lag behind. So
// nothing here assumes that the seats are level: a round is judged, and the next one dealt, only
// once every seat has come far enough.
import { dealWells, tickWell } from '../seat.ts';
import { isScoreMatch } from '../setup.ts';
import type { Game, Report } from '../state.ts';
import { sumOf } from '../table.ts';
import { sendAttack } from './attacks.ts';
import { noteScore, winnersByScore } from './by-score.ts';
import { isPlayingRound, matchOutcomeOf, type Match } from './match.ts';

/** The stillness after a round, and then before the next. */
export const RESULT_TICKS = 120;
export const READY_TICKS = 90;
/** Less than those two, so that a seat which ran on cannot reach into the next round. */
export const MAX_LEAD_TICKS = RESULT_TICKS + READY_TICKS - 1;

/** Whether the seat cannot play another tick until the others have played more. */
export function mustWait({ players }: Game, { endTick }: Match, seat: number): boolean {
  const limit = players[seat].tick - MAX_LEAD_TICKS;
  return endTick === null ? players.some(({ tick }) => tick <= limit) : endTick <= limit;
}

const slowestTickOf = ({ players }: Game) => Math.min(...players.map(({ tick }) => tick));

export function tickInMatch(game: Game, match: Match, seat: number, report: Report): void {
  const player = game.players[seat];
  if (!isPlayingRound(match, player.tick)) return tickBetweenRounds(game, match, seat, report);
  const garbage = match.garbage[seat];
  const wasChaining = garbage.isChaining;
  tickWell(game, seat, report);
  if (player.outcome) garbage.isChaining = false;
  sendAttack(game, match, seat, wasChaining, report);
  if (player.outcome && match.topOuts[seat] === null) {
    match.topOuts[seat] = player.tick;
    report({ type: 'out' }, seat);
  }
  if (isScoreMatch(game.setup.end)) noteScore(game, match, seat, slowestTickOf(game));
  judgeRound(game, match, report);
}

/** The seat that is left at `tick`, or else all those that went out at it. */
const lastStanding = ({ topOuts }: Match, left: number[], tick: number): number[] =>
  left.length > 0 ? left : topOuts.flatMap((out, seat) => (out === tick ? seat : []));

/**
 * A round is judged at each tick as the slowest seat reaches it, and can end once no more than one
 * seat is left in it. If several are first, it is drawn.
 */
function judgeRound(game: Game, match: Match, report: Report): void {
  if (match.topOuts.indexOf(null) !== match.topOuts.lastIndexOf(null)) return;
  const { players, setup } = game;
  const tick = slowestTickOf(game);
  const left = match.topOuts.flatMap((out, seat) => ((out ?? Infinity) > tick ? seat : []));
  if (left.length > 1) return;
  const byScore = isScoreMatch(setup.end);
  const first = (byScore ? winnersByScore : lastStanding)(match, left, tick);
  if (!first) return;
  match.endTick = tick;
  if (first.length === 1) {
    match.wins[first[0]]++;
    match.topOuts[first[0]] = null;
  } else if (byScore) {
    // A tie is played again by everyone.
    match.topOuts.fill(tick);
  }
  players.forEach((_, seat) => {
    const verdict = !first.includes(seat) ? 'loss' : first.length > 1 ? 'draw' : 'win';
    report({ type: 'verdict', verdict }, seat);
  });
  players.forEach((_, seat) => {
    if (matchOutcomeOf(match, setup.end, seat)) report({ type: 'end' }, seat);
  });
}

function tickBetweenRounds(game: Game, match: Match, seat: number, report: Report): void {
  const { endTick, startTick, topOuts } = match;
  const tick = ++game.players[seat].tick;
  if (tick === startTick) report({ type: 'spawn' }, seat);
  if (endTick === null || game.players.some((each) => each.tick < endTick + RESULT_TICKS)) return;
  match.round++;
  match.startTick = endTick + RESULT_TICKS + READY_TICKS;
  match.endTick = null;
  delete match.scores;
  // A drawn round is played again by those who drew it.
  const isDrawn = !topOuts.includes(null);
  match.topOuts = topOuts.map((each) => (isDrawn && each !== endTick ? each : null));
  dealWells(game);
  const round = sumOf(match.wins) + 1;
  game.players.forEach((player, each) => {
    if (match.topOuts[each] !== null) player.outcome = 'lost';
    report({ type: 'ready', round }, each);
  });
}
