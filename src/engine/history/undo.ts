import { isOver, ONLY_SEAT, ticksOf, type Game } from '../game.ts';
import type { Player } from '../well.ts';
import type { Entry } from './log.ts';
import type { LogMark } from './packed-log.ts';
import type { Recording } from './recording.ts';
import { firstMoment, stepsOf, type Moment } from './replay.ts';

/** Earlier spawns than these are found again by playing the log, so undo has no limit. */
export const SPAWNS_KEPT = 64;

interface UndoneMove {
  entries: Entry[];
  endTick: number;
}

const playerOf = ({ players }: Game): Player => players[ONLY_SEAT];

/** Undo and redo for a solo game. It keeps the moment at which each of the last pieces appeared. */
export class UndoHistory {
  #spawns: Moment[] = [];
  #undone: UndoneMove[] = [];
  /** Pieces locked as of the last step. */
  #pieces: number;

  constructor(readonly recording: Recording) {
    this.#pieces = this.#player.pieces;
    this.#findSpawns();
    recording.onStep = () => this.#follow();
  }

  get canUndo(): boolean {
    const { pieces, outcome } = this.#player;
    return this.#spawns.length > 0 && (pieces > 0 || outcome !== null);
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Goes back to the spawn of the piece that locked last, or that lost by a hold. */
  undo(): boolean {
    if (!this.canUndo) return false;
    const { pieces, outcome } = this.#player;
    if (!outcome && playerOf(this.#lastSpawn.game).pieces === pieces) {
      const current = this.#lastSpawn;
      this.#restore(current);
      if (this.#spawns.length === 1) this.#findSpawns();
      this.#spawns.pop();
      // An altered save may claim more pieces than its log has.
      if (this.#spawns.length === 0) this.#spawns.push(current);
    }
    const spawn = this.#lastSpawn;
    const entries = [...this.recording.logs[ONLY_SEAT].entries(spawn.marks[ONLY_SEAT])];
    this.#undone.push({ entries, endTick: this.#player.tick });
    this.#restore(spawn);
    return true;
  }

  redo(): boolean {
    const { recording } = this;
    const move = this.#undone.pop();
    if (!move) return false;
    const later = this.#undone;
    this.#restore(this.#lastSpawn);
    const tickUntil = (target: number) => {
      while (ticksOf(recording.game) < target && !isOver(recording.game)) recording.tick();
    };
    for (const { tick, kind } of move.entries) {
      tickUntil(tick);
      if (kind !== 'receive') recording.act(ONLY_SEAT, kind);
    }
    tickUntil(move.endTick);
    // Playing the move again has looked like a new one, which forgets what could be redone.
    this.#undone = later;
    return true;
  }

  get #player(): Player {
    return playerOf(this.recording.game);
  }

  get #lastSpawn(): Moment {
    return this.#spawns[this.#spawns.length - 1];
  }

  #follow(): void {
    const { game, logs } = this.recording;
    const { pieces, outcome } = this.#player;
    if (pieces > this.#pieces || outcome) this.#undone = [];
    this.#pieces = pieces;
    this.#noteSpawn(game, logs[ONLY_SEAT].end);
  }

  #restore(moment: Moment): void {
    this.recording.rewind(moment);
    this.#pieces = this.#player.pieces;
  }

  #noteSpawn(game: Game, mark: LogMark): void {
    const { piece, pieces, outcome } = playerOf(game);
    const last = this.#spawns.at(-1);
    if (!piece || outcome || (last && playerOf(last.game).pieces === pieces)) return;
    // Cloning is the costly part of reading a long log, so skip what would only be dropped again.
    if (pieces <= this.#player.pieces - SPAWNS_KEPT) return;
    this.#spawns.push({ game: structuredClone(game), marks: [mark] });
    if (this.#spawns.length > SPAWNS_KEPT) this.#spawns.shift();
  }

  #findSpawns(): void {
    const { replay } = this.recording;
    const { length } = replay.logs[ONLY_SEAT].end;
    const moment = firstMoment(replay.setup);
    this.#spawns = [];
    this.#noteSpawn(moment.game, moment.marks[ONLY_SEAT]);
    for (const { game, marks } of stepsOf(replay, moment)) {
      this.#noteSpawn(game, marks[ONLY_SEAT]);
      // Only idle ticks are left, perhaps hours of them.
      if (playerOf(game).piece && marks[ONLY_SEAT].length === length) break;
    }
  }
}
