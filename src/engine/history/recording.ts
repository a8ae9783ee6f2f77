import type { Action } from '../action.ts';
import { act, tick, type Game, type Report } from '../game.ts';
import { modeOf } from '../logic.ts';
import { Log, type Entry } from './log.ts';
import { firstMoment, stepsOf, type Moment, type Replay } from './replay.ts';

/** Earlier spawns than these are found again by playing the log, so undo has no limit. */
export const SPAWNS_KEPT = 64;

interface UndoneMove {
  entries: Entry[];
  endTick: number;
}

/** A game in progress with the log that led to it, and undo where the mode allows. */
export class Recording {
  game: Game;
  readonly log: Log;
  readonly #undoable: boolean;
  #spawns: Moment[] = [];
  #undone: UndoneMove[] = [];

  constructor(game: Game, log = new Log()) {
    this.game = game;
    this.log = log;
    this.#undoable = modeOf(game.setup).relaxed ?? false;
    if (this.#undoable) this.#findSpawns();
  }

  get replay(): Replay {
    const { rules, setup, tick: ticks } = this.game;
    return { rules, setup, log: this.log, ticks };
  }

  get canUndo(): boolean {
    const { players, outcome } = this.game;
    return this.#spawns.length > 0 && (players[0].pieces > 0 || outcome !== null);
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  act(seat: number, action: Action, report?: Report): boolean {
    const { pieces } = this.game.players[0];
    const changed = this.#apply({ tick: this.game.tick, seat, action }, report);
    if (changed && (this.game.players[0].pieces > pieces || this.game.outcome)) this.#undone = [];
    return changed;
  }

  tick(report?: Report): void {
    tick(this.game, report);
    this.#noteSpawn(this.game);
  }

  /** Goes back to the spawn of the piece that locked last, or that lost by a hold. */
  undo(): boolean {
    if (!this.canUndo) return false;
    const [{ pieces }] = this.game.players;
    if (!this.game.outcome && this.#lastSpawn.game.players[0].pieces === pieces) {
      const current = this.#lastSpawn;
      this.#restore(current);
      if (this.#spawns.length === 1) this.#findSpawns();
      this.#spawns.pop();
      // An altered save may claim more pieces than its log has.
      if (this.#spawns.length === 0) this.#spawns.push(current);
    }
    const spawn = this.#lastSpawn;
    this.#undone.push({ entries: [...this.log.entries(spawn.mark)], endTick: this.game.tick });
    this.#restore(spawn);
    return true;
  }

  redo(): boolean {
    const move = this.#undone.pop();
    if (!move) return false;
    this.#restore(this.#lastSpawn);
    const tickUntil = (target: number) => {
      while (this.game.tick < target && !this.game.outcome) this.tick();
    };
    for (const entry of move.entries) {
      tickUntil(entry.tick);
      this.#apply(entry);
    }
    tickUntil(move.endTick);
    return true;
  }

  get #lastSpawn(): Moment {
    return this.#spawns[this.#spawns.length - 1];
  }

  #apply(entry: Entry, report?: Report): boolean {
    if (!act(this.game, entry.seat, entry.action, report)) return false;
    this.log.append(entry);
    this.#noteSpawn(this.game);
    return true;
  }

  #restore({ game, mark }: Moment): void {
    this.game = structuredClone(game);
    this.log.cut(mark);
  }

  #noteSpawn(game: Game, mark = this.log.end): void {
    const [{ piece, pieces }] = game.players;
    if (!this.#undoable || !piece || game.outcome) return;
    if (this.#spawns.at(-1)?.game.players[0].pieces === pieces) return;
    // Cloning is the costly part of reading a long log, so skip what would only be dropped again.
    if (pieces <= this.game.players[0].pieces - SPAWNS_KEPT) return;
    this.#spawns.push({ game: structuredClone(game), mark });
    if (this.#spawns.length > SPAWNS_KEPT) this.#spawns.shift();
  }

  #findSpawns(): void {
    this.#spawns = [];
    const moment = firstMoment(this.game);
    this.#noteSpawn(moment.game, moment.mark);
    for (const { game, mark } of stepsOf(this.replay, moment)) {
      this.#noteSpawn(game, mark);
      // Only idle ticks are left, perhaps hours of them.
      if (game.players[0].piece && mark.length === this.log.end.length) break;
    }
  }
}
