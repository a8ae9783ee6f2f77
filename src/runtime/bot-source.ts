import type { Budget, Choice, Situation } from '../bots/bot.ts';
import { findPath } from '../bots/paths.ts';
import { situationOf } from '../bots/situation.ts';
import type { Action } from '../engine/action.ts';
import { controlOf, type Game } from '../engine/game.ts';
import type { Player } from '../engine/well.ts';
import type { Bot } from './bot-pace.ts';
import type { GameRunner } from './game-runner.ts';
import type { Source } from './source.ts';

/** Starts a search. `answer` may be called at once, later or never. */
export type Ask = (
  situation: Situation,
  budget: Budget,
  answer: (choices: Choice[]) => void,
) => void;

/** The piece in hand, and the placements for it that may still be within reach. */
interface Turn {
  player: Player;
  pieces: number;
  choices: Choice[];
  hasMoved: boolean;
}

/** A held Down key is quicker than separate presses. */
const SOFT_DROP_TICKS = 2;
const ACTIONS_A_PIECE = 4;

/**
 * Turns a bot's placements into actions at a human pace. It never waits for the search, and it
 * counts its time in the game's ticks, so a pause neither restarts its thinking nor shortens it.
 */
export class BotSource implements Source {
  #turn?: Turn;
  #nextActionAt = 0;

  constructor(
    private readonly bot: Bot,
    private readonly ask: Ask,
  ) {}

  play(runner: GameRunner, seat: number): void {
    const action = runner.status === 'playing' && runner.game && this.next(runner.game, seat);
    if (action) runner.act(seat, action);
  }

  /** The action to make before the seat's next tick, if any. */
  next(game: Game, seat: number): Action | null {
    const control = controlOf(game, seat);
    if (!control) return null;
    const player = game.players[seat];
    const isSamePiece = this.#turn?.player === player && this.#turn.pieces === player.pieces;
    const turn = (isSamePiece && this.#turn) || this.#beginTurn(game, seat);
    // Where the lock delay is shorter than its pace, it hurries to finish a move that it has begun.
    const mustHurry = turn.hasMoved && control.ticksToLock <= 1 && !this.bot.neverHurries;
    if (player.tick < this.#nextActionAt && !mustHurry) return null;
    // Gravity moves the piece between actions, so the way is found afresh each time.
    for (const { choices } = turn; choices.length > 0; choices.shift()) {
      const path = findPath(game, seat, choices[0].placement);
      if (!path) continue;
      const [action, following] = path;
      const isSliding = action === 'down' && following === 'down';
      this.#nextActionAt = player.tick + (isSliding ? SOFT_DROP_TICKS : this.bot.actionTicks);
      turn.hasMoved = true;
      return action;
    }
    return null;
  }

  #beginTurn(game: Game, seat: number): Turn {
    const { budget, thinkTicks, actionTicks } = this.bot;
    const player = game.players[seat];
    const turn: Turn = { player, pieces: player.pieces, choices: [], hasMoved: false };
    this.#turn = turn;
    this.#nextActionAt = player.tick + thinkTicks;
    const situation = situationOf(game, seat, thinkTicks + ACTIONS_A_PIECE * actionTicks);
    this.ask(situation, budget, (choices) => (turn.choices = [...choices]));
    return turn;
  }
}
