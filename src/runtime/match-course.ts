import { stackHeight } from '../engine/field.ts';
import { seatsOf, ticksOf, type Game } from '../engine/game.ts';
import {
  firstMoment,
  STEPS_BETWEEN_BREAKS,
  stepsOf,
  type Replay,
} from '../engine/history/replay.ts';
import { totalOf, totalSent } from '../engine/match/garbage.ts';
import type { Match } from '../engine/match/match.ts';
import { sumOf } from '../engine/table.ts';
import type { Counts } from '../engine/well.ts';

const CHART_STEPS = 120;

/** What one seat did in one round. `sent` is in its targets' units, and the other amounts in its own. */
export interface SeatFigures {
  hasWon: boolean;
  pieces: number;
  attack: number;
  sent: number;
  cancelled: number;
  /** What was not cancelled, and came down on its field. */
  received: number;
  /** In a match by score, these are the round's own. */
  score: number;
  level: number;
  counts: Counts;
}

export interface MatchCourse {
  rounds: { ticks: number; seats: SeatFigures[] }[];
  /** By seat, at even steps through the match: all its attack so far, its score, and its stack's height. */
  attack: number[][];
  score: number[][];
  height: number[][];
}

function figuresOf(
  { players }: Game,
  match: Match,
  seat: number,
  earlier: SeatFigures[],
): SeatFigures {
  const { cancelled, incoming, inFlight } = match.garbage[seat];
  const { score, level, counts } = players[seat];
  const arrived =
    sumOf(match.garbage.flatMap(({ exchanges }) => exchanges[seat].sent)) -
    sumOf(inFlight.map(({ amount }) => amount));
  const inRound = (name: 'pieces' | 'attack') =>
    players[seat][name] - sumOf(earlier.map((each) => each[name]));
  return {
    hasWon: match.topOuts[seat] === null,
    pieces: inRound('pieces'),
    attack: inRound('attack'),
    sent: totalSent(match.garbage[seat]),
    score,
    level,
    counts: { ...counts },
    cancelled,
    received: Math.max(0, arrived - cancelled - totalOf(incoming)),
  };
}

/** Plays a match through to see how it went. It yields to take a break. */
export function* courseOfMatch(replay: Replay): Generator<void, MatchCourse> {
  const moment = firstMoment(replay.setup);
  const { game } = moment;
  const seats = seatsOf(game);
  const course: MatchCourse = {
    rounds: [],
    attack: seats.map(() => []),
    score: seats.map(() => []),
    height: seats.map(() => []),
  };
  const { rounds, attack, score, height } = course;
  const playing = stepsOf(replay, moment);
  for (let steps = 1; !playing.next().done; steps++) {
    const { match, players } = game;
    while (ticksOf(game) * CHART_STEPS >= attack[0].length * Math.max(1, replay.ticks)) {
      for (const seat of seats) {
        attack[seat].push(players[seat].attack);
        score[seat].push(players[seat].score);
        height[seat].push(stackHeight(players[seat].field));
      }
    }
    if (match && match.endTick !== null && rounds.length === match.round) {
      rounds.push({
        ticks: match.endTick - match.startTick,
        seats: seats.map((seat) =>
          figuresOf(
            game,
            match,
            seat,
            rounds.map((round) => round.seats[seat]),
          ),
        ),
      });
    }
    if (steps % STEPS_BETWEEN_BREAKS === 0) yield;
  }
  return course;
}
