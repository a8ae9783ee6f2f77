import type { Budget, Choice, Situation } from '../bots/bot.ts';
import { situationOf } from '../bots/situation.ts';
import { canAct, tick, type Game } from '../engine/game.ts';
import { receiveAll } from '../engine/match/attacks.ts';
import { ticksAPieceAt, type Bot } from './bot-pace.ts';

/** Starts a search. `answer` may be called at once, later or never. */
export type Ask = (
  situation: Situation,
  budget: Budget,
  answer: (choices: Choice[]) => void,
) => void;

/** `choices` is empty until the answer has come. */
export interface Question {
  situation: Situation;
  choices: Choice[];
}

/** Thinking further ahead than this would judge the rival by an old picture of its well. */
const MAX_AHEAD_TICKS = 45;
/** Searches vary, so one is planned to take only part of the time that there is. */
const SHARE_OF_TIME = 0.75;
/**
 * The budget is never cut below this. Any phone manages it in a few ticks, and with far fewer a bot
 * would play badly.
 */
const MIN_FIELDS = 1000;

/** A copy of the game once the seat has a piece, or after `most` ticks if it has none by then. */
function untilNextPiece(game: Game, seat: number, most: number): Game {
  const future = structuredClone(game);
  for (let left = most; left > 0 && !canAct(future, seat); left--) {
    for (const each of tick(future)) receiveAll(future, each);
  }
  return future;
}

/** An early answer still holds if this key is unchanged. The rival's stack is left out of it. */
const keyOf = ({ field, pieces, hold, match }: Situation) =>
  [field, pieces, hold, match?.incoming].join();

/**
 * Asks a bot's questions, and cuts their budget on a device that would answer late. It times the
 * answers in the game's ticks, so an `ask` that answers at once always gets the whole budget.
 */
export class Thinker {
  #early?: Question;
  #looksAheadAt = 0;
  #now = 0;
  #unanswered?: Question;
  #ticksAField = 0;

  constructor(
    private readonly bot: Bot,
    private readonly ask: Ask,
  ) {}

  /** To be called before each of the seat's ticks. */
  watch(game: Game, seat: number): void {
    this.#now = game.players[seat].tick;
    if (!this.bot.thinksAhead || this.#early || canAct(game, seat)) return;
    if (this.#now < this.#looksAheadAt) return;
    const future = untilNextPiece(game, seat, 2 * MAX_AHEAD_TICKS);
    const ahead = future.players[seat].tick - this.#now;
    if (ahead <= MAX_AHEAD_TICKS && canAct(future, seat)) {
      this.#early = this.#search(this.#situationIn(future, seat), ahead + this.bot.thinkTicks);
    } else {
      this.#looksAheadAt = this.#now + (ahead > MAX_AHEAD_TICKS ? ahead - MAX_AHEAD_TICKS : ahead);
    }
  }

  /** Starts the search for the piece that has just appeared, unless an early one fits it. */
  question(game: Game, seat: number): Question {
    const early = this.#early;
    const situation = this.#situationIn(game, seat);
    this.#early = undefined;
    if (early && keyOf(early.situation) === keyOf(situation)) return early;
    return this.#search(situation, this.bot.thinkTicks);
  }

  #situationIn(game: Game, seat: number): Situation {
    return situationOf(game, seat, Math.round(ticksAPieceAt(this.bot)));
  }

  #search(situation: Situation, ticks: number): Question {
    const { budget } = this.bot;
    const affordable = this.#ticksAField ? (SHARE_OF_TIME * ticks) / this.#ticksAField : Infinity;
    const fields = Math.min(budget.fields, Math.max(MIN_FIELDS, Math.floor(affordable)));
    const question: Question = { situation, choices: [] };
    // A search that has to wait for the one before it says nothing of the device's speed.
    const askedAt = this.#unanswered ? null : this.#now;
    this.#unanswered = question;
    this.ask(situation, { ...budget, fields }, (choices) => {
      question.choices = [...choices];
      if (question === this.#unanswered) this.#unanswered = undefined;
      if (askedAt !== null) this.#measure(this.#now - askedAt, fields);
    });
    return question;
  }

  /**
   * Updates the estimate of the device's speed: at once if it is slower, and by degrees if faster.
   */
  #measure(ticks: number, fields: number): void {
    const latest = ticks / Math.max(fields, MIN_FIELDS);
    this.#ticksAField = Math.max(latest, (latest + this.#ticksAField) / 2);
  }
}
