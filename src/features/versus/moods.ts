import type { Mood } from '../../components/bot-face.ts';
import type { GameEvent } from '../../engine/events.ts';
import { viewOf, type Game } from '../../engine/game.ts';

const REACTION_TICKS = 75;

/** Follows how the player of one seat feels about its match. */
export class Moods {
  #reaction?: { mood: Mood; until: number };
  #attack: number;
  #isInDanger: boolean;

  constructor(
    game: Game,
    private readonly seat: number,
  ) {
    this.#attack = game.players[seat].attack;
    this.#isInDanger = viewOf(game, seat).danger;
  }

  /** For each event of the seat's own well. */
  note(game: Game, { type }: GameEvent): void {
    if (type === 'rise') this.#react(game, 'hit');
    if (type === 'spawn' || type === 'ready') this.#isInDanger = viewOf(game, this.seat).danger;
  }

  /** Cheap enough to ask at every tick. */
  current(game: Game): Mood {
    const { match, players } = game;
    const { attack, tick } = players[this.seat];
    if (attack > this.#attack) this.#react(game, 'attack');
    this.#attack = attack;
    if (typeof match?.endTick === 'number') {
      return match.topOuts[this.seat] === match.endTick ? 'loss' : 'win';
    }
    if (this.#reaction && tick < this.#reaction.until) return this.#reaction.mood;
    return this.#isInDanger ? 'danger' : 'calm';
  }

  #react({ players }: Game, mood: Mood): void {
    this.#reaction = { mood, until: players[this.seat].tick + REACTION_TICKS };
  }
}
