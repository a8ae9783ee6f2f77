import type { Action } from '../engine/action.ts';
import { canAct, type Game } from '../engine/game.ts';
import type { Player } from '../engine/well.ts';
import type { Budget, Choice, Situation } from '../bots/bot.ts';
import type { Level } from '../bots/levels.ts';
import { FIND_PATH } from '../bots/paths.ts';
import { situationOf } from '../bots/situation.ts';

/** Starts a search. `answer` may be called at once, later or never. */
export type Ask = (
  situation: Situation,
  budget: Budget,
  answer: (choices: Choice[]) => void,
) => void;

/** A held Down key is quicker than separate presses. */
const SOFT_DROP_TICKS = 2;
const ACTIONS_A_PIECE = 4;

/** Turns a bot's placements into actions at a human pace. It never waits for the search. */
export class BotSource {
  /** The piece in hand, and the placements for it that may still be within reach. */
  #turn?: { player: Player; pieces: number; choices: Choice[] };
  #nextActionAt = 0;

  constructor(
    private readonly seat: number,
    private readonly level: Level,
    private readonly ask: Ask,
  ) {}

  /** Ticks before it can next have an action. None while it waits for a piece or an answer. */
  idleTicks(game: Game): number {
    return this.#nextActionAt - game.tick;
  }

  /** The action to make before the game's next tick, if any. */
  next(game: Game): Action | null {
    if (!canAct(game, this.seat)) return null;
    const player = game.players[this.seat];
    let turn = this.#turn;
    if (turn?.player !== player || turn.pieces !== player.pieces)
      turn = this.#beginTurn(game, player);
    if (game.tick < this.#nextActionAt) return null;

    // Gravity moves the piece between actions, so the way is found afresh each time.
    for (const { choices } = turn; choices.length > 0; choices.shift()) {
      const path = FIND_PATH[player.game](player, choices[0].placement);
      if (!path) continue;
      const [action, following] = path;
      const isSliding = action === 'down' && following === 'down';
      this.#nextActionAt = game.tick + (isSliding ? SOFT_DROP_TICKS : this.level.actionTicks);
      return action;
    }
    return null;
  }

  #beginTurn(game: Game, player: Player) {
    const { budget, thinkTicks, actionTicks } = this.level;
    const turn = { player, pieces: player.pieces, choices: [] as Choice[] };
    this.#turn = turn;
    this.#nextActionAt = game.tick + thinkTicks;
    const situation = situationOf(game, this.seat, thinkTicks + ACTIONS_A_PIECE * actionTicks);
    this.ask(situation, budget, (choices) => (turn.choices = [...choices]));
    return turn;
  }
}
