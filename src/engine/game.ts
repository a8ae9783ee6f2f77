import type { Action } from './action.ts';
import { areAtRest, setButton, type Button } from './buttons.ts';
import { rowsOf, widthOf } from './field.ts';
import { LOGIC } from './logic.ts';
import { receiveAll } from './match/attacks.ts';
import { isPlayingRound, makeMatch, matchOutcomeOf } from './match/match.ts';
import { nextPressureTick } from './match/pressure.ts';
import { mustWait, tickInMatch } from './match/rounds.ts';
import { contextOf, dealWells, ignoreEvents, isInRound, rulesAt, tickWell } from './seat.ts';
import { isScoreMatch, type Board, type Setup } from './setup.ts';
import { SPECS } from './specs.ts';
import type { Game, Report } from './state.ts';
import type { Control, Outcome, View } from './well.ts';

export type { Game, Report };

/** The seat of a game that has just one, such as a puzzle. */
export const ONLY_SEAT = 0;

export function startGame(setup: Setup): Game {
  const game: Game = { setup, players: [] };
  if (setup.end.kind === 'rounds') game.match = makeMatch(setup.seats.length);
  dealWells(game);
  return game;
}

export const seatsOf = ({ players }: Game): number[] => players.map((_, seat) => seat);

/** How the game ended for a seat. Null while it goes on. */
export const outcomeOf = (game: Game, seat: number): Outcome | null =>
  game.match ? matchOutcomeOf(game.match, game.setup.end, seat) : game.players[seat].outcome;

export const isOver = (game: Game): boolean =>
  game.players.every((_, seat) => outcomeOf(game, seat) !== null);

/** Whether its seats attack each other. */
export const isBattle = ({ match, setup }: Game): boolean => !!match && !isScoreMatch(setup.end);

/** The seats other than this one, in order. */
export const othersOf = (game: Game, seat: number): number[] =>
  seatsOf(game).filter((each) => each !== seat);

/** The ticks that every seat has played. In a race, one that has finished holds nobody back. */
export function ticksOf({ players, match }: Game): number {
  const ticks = players.flatMap(({ tick, outcome }) => (outcome && !match ? [] : tick));
  return ticks.length > 0 ? Math.min(...ticks) : Math.max(...players.map(({ tick }) => tick));
}

/** Whether the seat has a piece that it may move now. */
export function canAct({ players, match }: Game, seat: number): boolean {
  const { piece, outcome, tick, isAway } = players[seat];
  return piece !== null && !outcome && !isAway && (!match || isPlayingRound(match, tick));
}

/** Applies an action at once, and tells whether it changed anything. */
export function act(game: Game, seat: number, action: Action, report = ignoreEvents): boolean {
  if (!canAct(game, seat)) return false;
  const player = game.players[seat];
  const changed = LOGIC[player.game].act(player, action, contextOf(game, seat, report));
  // A round is judged only as a tick ends, so that two players can lose on the same one.
  if (!game.match) judgeAlone(game, seat, report);
  return changed;
}

/** Presses or releases a button, under rules that read them. Tells whether that changed anything. */
export function changeButton(game: Game, seat: number, button: Button, goesDown: boolean): boolean {
  const { buttons, outcome, isAway } = game.players[seat];
  if (!buttons || outcome || isAway || !isInRound(game, seat)) return false;
  return setButton(buttons, button, goesDown);
}

/** Stops a well while its player is away, or starts it again. Tells whether that changed anything. */
export function setAway(game: Game, seat: number, isAway: boolean, report: Report): boolean {
  const player = game.players[seat];
  if (isAway === Boolean(player.isAway) || outcomeOf(game, seat)) return false;
  if (isAway) player.isAway = true;
  else delete player.isAway;
  report({ type: 'presence' }, seat);
  return true;
}

/** Ends the seat's race or round as a top-out would, and tells whether it was in one. */
export function putOut(game: Game, seat: number, report: Report): boolean {
  const player = game.players[seat];
  if (player.outcome || !isInRound(game, seat)) return false;
  player.outcome = 'lost';
  if (!game.match) judgeAlone(game, seat, report);
  return true;
}

/** Plays one tick of one seat. False if its game is over, or it has to wait for the others. */
export function tickSeat(game: Game, seat: number, report = ignoreEvents): boolean {
  const { match } = game;
  if (outcomeOf(game, seat) || (match && mustWait(game, match, seat))) return false;
  if (match) {
    tickInMatch(game, match, seat, report);
  } else {
    tickWell(game, seat, report);
    judgeAlone(game, seat, report);
  }
  return true;
}

/** Plays one tick of several seats together, and tells which of them did play it. */
export function tick(game: Game, report = ignoreEvents, seats = seatsOf(game)): number[] {
  const ticked = seats.filter((seat) => tickSeat(game, seat, report));
  if (game.setup.instantAttacks) for (const seat of ticked) receiveAll(game, seat);
  return ticked;
}

/** Moves a solo game's clock on towards `until`, over the ticks that would change nothing else. */
export function skipIdleTicks(game: Game, until: number): boolean {
  const player = game.players[ONLY_SEAT];
  if (game.players.length > 1 || game.setup.end.kind === 'time' || player.outcome) return false;
  if (!LOGIC[player.game].isIdle(player, rulesAt(game, ONLY_SEAT))) return false;
  const { pressure } = game.setup;
  const attackAt =
    pressure && player.garbage ? nextPressureTick(player, player.garbage, pressure) : Infinity;
  if (attackAt === player.tick + 1) return false;
  player.tick = Math.min(until, attackAt - 1);
  return true;
}

function judgeAlone({ players, setup: { end } }: Game, seat: number, report: Report): void {
  const player = players[seat];
  // Waiting for the next piece lets a chain that is under way finish and score.
  if (end.kind === 'time' && player.tick >= end.ticks && player.piece) {
    player.outcome ??= 'finished';
  }
  // The lab plays a single move as part of a longer line, so its end is not the end of a game.
  if (player.outcome && end.kind !== 'move') report({ type: 'end' }, seat);
}

export function viewOf(game: Game, seat: number): View {
  const player = game.players[seat];
  const view = LOGIC[player.game].view(player, rulesAt(game, seat));
  const canTopOut = !player.outcome && game.setup.end.kind !== 'settled';
  return canTopOut ? view : { ...view, danger: false };
}

/** Null while the seat has no piece to steer. */
export function controlOf(game: Game, seat: number): Control | null {
  const player = game.players[seat];
  return canAct(game, seat) ? LOGIC[player.game].control(player, rulesAt(game, seat)) : null;
}

/** Undefined in a game without a time limit. */
export function ticksLeftOf({ players, setup: { end } }: Game, seat: number): number | undefined {
  const { tick, rush } = players[seat];
  return 'ticks' in end ? Math.max(0, end.ticks + (rush?.extraTicks ?? 0) - tick) : undefined;
}

/** How many ticks it takes, if nobody acts, until one may move, lock or end anything. At least 1. */
export function ticksToChange(game: Game): number {
  const control = game.players.length > 1 ? null : controlOf(game, ONLY_SEAT);
  const { buttons } = game.players[ONLY_SEAT];
  if (!control || (buttons && !areAtRest(buttons))) return 1;
  const left = ticksLeftOf(game, ONLY_SEAT) ?? Infinity;
  return Math.max(1, Math.min(control.ticksToFall, control.ticksToLock, left));
}

/** Rows that the seat has still to clear, in a game that ends on them. */
export function remainingOf(game: Game, seat: number): number | undefined {
  const player = game.players[seat];
  return LOGIC[player.game].remaining?.(player, game.setup.end);
}

/** What a seat can see, as a position to start from. The piece in play heads the queue. */
export function boardOf(game: Game, seat: number): Board {
  const { field, height, piece, queue, hold } = viewOf(game, seat);
  const { lettersPerPiece } = SPECS[game.players[seat].game];
  const inPlay = piece.slice(0, lettersPerPiece).map(({ kind }) => kind);
  return {
    width: widthOf(field),
    height,
    rows: rowsOf(field),
    queue: inPlay.length > 0 ? [inPlay.join(''), ...queue] : queue,
    hold: hold?.piece ?? null,
  };
}
