import type { Action } from './action.ts';
import type { GameEvent } from './events.ts';
import type { MatchContext } from './match/garbage.ts';
import { LOGIC, modeOf } from './logic.ts';
import {
  cross,
  makeGarbage,
  READY_TICKS,
  RESULT_TICKS,
  ROUNDS_TO_WIN,
  seatsOf,
  type Match,
} from './match/match.ts';
import type { Context, Outcome, Player, View } from './well.ts';
import type { Setup } from './setup.ts';

/** Goes up with any change that would make an old log play differently. */
export const RULES_VERSION = 1;

/** The whole state of play. It survives `structuredClone`, and a copy plays on identically. */
export interface Game {
  rules: number;
  setup: Setup;
  /** Ticks played so far. */
  tick: number;
  players: Player[];
  match?: Match;
  /** As the first player sees it. */
  outcome: Outcome | null;
}

/** Told of each event, and of whose well it happened in. */
export type Report = (event: GameEvent, seat: number) => void;

const unheard: Report = () => undefined;

export function matchContextOf({ match, setup }: Game, seat: number): MatchContext | undefined {
  if (!match || !setup.rival) return undefined;
  const rival = seat === 0 ? setup.rival.game : setup.game;
  return { side: match.sides[seat], rival, clock: match.clock };
}

function contextFor(game: Game, seat: number, report: Report): Context {
  const setup = seatsOf(game.setup, game.match?.round)[seat];
  const emit = (event: GameEvent) => report(event, seat);
  return { rules: game.rules, setup, mode: modeOf(setup), front: matchContextOf(game, seat), emit };
}

/** Gives every seat a fresh well. Totals carry over from an earlier round. */
function seatPlayers(game: Game): void {
  const seats = seatsOf(game.setup, game.match?.round);
  if (game.match) game.match.sides = seats.map(makeGarbage);
  game.players = seats.map((setup, seat) => {
    const player = LOGIC[setup.game].start(contextFor(game, seat, unheard));
    const { score, pieces, counts } = game.players.at(seat) ?? player;
    return { ...player, score, pieces, counts };
  });
}

export function startGame(setup: Setup, rules = RULES_VERSION): Game {
  const game: Game = { rules, setup, tick: 0, players: [], outcome: null };
  if (setup.rival) game.match = { round: 0, wins: [0, 0], clock: 0, interval: 0, sides: [] };
  seatPlayers(game);
  game.outcome = game.players[0].outcome;
  return game;
}

/** Whether the seat has a piece that it may move now. */
export const canAct = (game: Game, seat: number): boolean =>
  !game.outcome && !game.match?.interval && Boolean(game.players.at(seat)?.piece);

/** Applies an action at once, and tells whether it changed anything. */
export function act(game: Game, seat: number, action: Action, report = unheard): boolean {
  if (!canAct(game, seat)) return false;
  const player = game.players[seat];
  const changed = LOGIC[player.game].act(player, action, contextFor(game, seat, report));
  // A round is judged only as a tick ends, so that both players can lose on the same one.
  if (!game.match) judgeSolo(game, report);
  return changed;
}

export function tickSeat(game: Game, seat: number, report = unheard): void {
  const player = game.players[seat];
  if (!player.outcome) LOGIC[player.game].tick(player, contextFor(game, seat, report));
}

export function tick(game: Game, report = unheard): void {
  if (game.outcome) return;
  game.tick++;
  const { match } = game;
  if (!match) {
    tickSeat(game, 0, report);
    judgeSolo(game, report);
  } else if (match.interval > 0) {
    tickInterval(game, match, report);
  } else {
    tickRound(game, match, report);
  }
}

function end(game: Game, outcome: Outcome, report: Report): void {
  game.outcome = outcome;
  report({ type: 'end' }, 0);
}

function judgeSolo(game: Game, report: Report): void {
  const [player] = game.players;
  // Waiting for the next piece lets a chain that is under way finish and score.
  if (game.tick >= (modeOf(game.setup).timeLimit ?? Infinity) && player.piece) {
    player.outcome ??= 'finished';
  }
  if (player.outcome) end(game, player.outcome, report);
}

function tickRound(game: Game, match: Match, report: Report): void {
  const { players } = game;
  const { sides, wins } = match;
  match.clock++;
  players.forEach((_, seat) => tickSeat(game, seat, report));
  players.forEach((player, seat) => {
    cross(sides[1 - seat], sides[seat], match.clock + LOGIC[player.game].attackDelay);
  });
  if (players.every(({ outcome }) => !outcome)) return;

  const winner = players.findIndex(({ outcome }) => !outcome);
  if (winner >= 0) wins[winner]++;
  players.forEach((_, seat) => {
    report(
      { type: 'verdict', verdict: winner < 0 ? 'draw' : winner === seat ? 'win' : 'loss' },
      seat,
    );
  });
  if (wins.includes(ROUNDS_TO_WIN)) end(game, winner === 0 ? 'finished' : 'lost', report);
  else match.interval = RESULT_TICKS + READY_TICKS;
}

function tickInterval(game: Game, match: Match, report: Report): void {
  match.interval--;
  if (match.interval === READY_TICKS) {
    match.round++;
    match.clock = 0;
    seatPlayers(game);
    const round = match.wins[0] + match.wins[1] + 1;
    game.players.forEach((_, seat) => report({ type: 'ready', round }, seat));
  } else if (match.interval === 0) {
    game.players.forEach((_, seat) => report({ type: 'spawn' }, seat));
  }
}

export function viewOf({ players, setup }: Game, seat = 0): View {
  const player = players[seat];
  return LOGIC[player.game].view(player, modeOf({ game: player.game, mode: setup.mode }));
}
