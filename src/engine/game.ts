import type { Action } from './action.ts';
import type { GameEvent } from './events.ts';
import { GAMES, modeOf } from './games.ts';
import type { Context, Outcome, Player, View } from './rules.ts';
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
  /** As the first player sees it. */
  outcome: Outcome | null;
}

/** Told of each event, and of whose well it happened in. */
export type Report = (event: GameEvent, seat: number) => void;

const unheard: Report = () => undefined;

function contextFor(
  { rules, setup }: Pick<Game, 'rules' | 'setup'>,
  seat: number,
  report: Report,
): Context {
  return { rules, setup, mode: modeOf(setup), emit: (event) => report(event, seat) };
}

export function startGame(setup: Setup, rules = RULES_VERSION): Game {
  const player = GAMES[setup.game].start(contextFor({ rules, setup }, 0, unheard));
  return { rules, setup, tick: 0, players: [player], outcome: player.outcome };
}

/** Applies an action at once, and tells whether it changed anything. */
export function act(game: Game, seat: number, action: Action, report = unheard): boolean {
  const player = game.players.at(seat);
  if (game.outcome || !player?.piece) return false;
  const changed = GAMES[player.game].act(player, action, contextFor(game, seat, report));
  judge(game, report);
  return changed;
}

export function tick(game: Game, report = unheard): void {
  if (game.outcome) return;
  game.tick++;
  game.players.forEach((player, seat) => {
    GAMES[player.game].tick(player, contextFor(game, seat, report));
  });
  judge(game, report);
}

function judge(game: Game, report: Report): void {
  const [player] = game.players;
  // Waiting for the next piece lets a chain that is under way finish and score.
  if (game.tick >= (modeOf(game.setup).timeLimit ?? Infinity) && player.piece) {
    player.outcome ??= 'finished';
  }
  game.outcome = player.outcome;
  if (game.outcome) report({ type: 'end' }, 0);
}

export function viewOf(game: Game, seat = 0): View {
  const player = game.players[seat];
  return GAMES[player.game].view(player, modeOf(game.setup));
}
