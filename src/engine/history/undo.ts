import { ONLY_SEAT, type Game } from '../game.ts';
import type { Player } from '../well.ts';
import type { LogMark } from './packed-log.ts';
import type { Recording } from './recording.ts';
import { firstMoment, STEPS_BETWEEN_BREAKS, stepsOf, type Moment } from './replay.ts';

/**
 * A snapshot is kept for this many of the latest spawns, and for one in this many of the earlier
 * ones. The others are found again by playing on from the nearest, so undo has no limit and never
 * has far to play.
 */
export const SPAWNS_KEPT = 64;

/**
 * What an undo took off a log: the log used to go on with `bytes` after its first `from`. Taken
 * from the last to the first, a game's cuts give back every line that was played in it.
 */
export interface Cut {
  from: number;
  bytes: Uint8Array;
}

/** Every save holds all the cuts, so the oldest beyond this many are dropped. */
export const MOST_CUTS = 500;

interface UndoneMove {
  /** Where the move began in the log, what it added there, and where it led. */
  from: LogMark;
  bytes: Uint8Array;
  end: Moment;
}

const playerOf = ({ players }: Game): Player => players[ONLY_SEAT];

/** Undo and redo for a solo game. It keeps the moments at which pieces appeared. */
export class UndoHistory {
  /** By the number of pieces that had locked before. */
  readonly #spawns = new Map<number, Moment>();
  #undone: UndoneMove[] = [];
  /** As of the last step. */
  #last!: { pieces: number; hadPiece: boolean };

  /** `cuts` is the saved game's own list, which undo and redo change in place. */
  constructor(
    readonly recording: Recording,
    private readonly cuts: Cut[] = [],
  ) {
    this.#notePiece();
    recording.onStep = () => this.#afterStep();
  }

  get canUndo(): boolean {
    const { pieces, outcome } = this.#player;
    return this.#log.end.length > 0 && (pieces > 0 || outcome !== null);
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /**
   * Goes back to the spawn of the piece that locked last, or that lost by a hold. The first undo
   * after a game is resumed has to play its whole log, and yields the share done now and then.
   */
  *undo(): Generator<number, boolean> {
    if (!this.canUndo) return false;
    yield* this.#findLastSpawns();
    const { pieces, outcome } = this.#player;
    const spawn = this.#spawnBefore(outcome ? pieces + 1 : pieces);
    if (!spawn) return false;
    // Whatever was done with the piece in hand is no part of the move.
    const end = (outcome ? undefined : this.#spawns.get(pieces)) ?? this.#now();
    const [from, to] = [spawn, end].map(({ marks }) => marks[ONLY_SEAT]);
    const bytes = this.#log.bytes(from.length, to.length);
    this.#undone.push({ from, bytes, end });
    if (this.cuts.push({ from: from.length, bytes }) > MOST_CUTS) this.cuts.shift();
    this.#restore(spawn);
    return true;
  }

  redo(): boolean {
    const move = this.#undone.pop();
    if (!move) return false;
    this.cuts.pop();
    const { game, marks } = move.end;
    this.#log.cut(move.from);
    this.#log.extend(move.bytes);
    this.#restore(move.end);
    this.#noteSpawn(game, marks[ONLY_SEAT]);
    return true;
  }

  get #player(): Player {
    return playerOf(this.recording.game);
  }

  get #log() {
    return this.recording.logs[ONLY_SEAT];
  }

  #now(): Moment {
    return { game: structuredClone(this.recording.game), marks: [this.#log.end] };
  }

  #notePiece(): void {
    const { pieces, piece } = this.#player;
    this.#last = { pieces, hadPiece: piece !== null };
  }

  #afterStep(): void {
    const { pieces, outcome } = this.#player;
    const hasLocked = pieces > this.#last.pieces;
    if (hasLocked || outcome) this.#undone = [];
    if (hasLocked || !this.#last.hadPiece) this.#noteSpawn(this.recording.game, this.#log.end);
    this.#notePiece();
  }

  #restore(moment: Moment): void {
    this.recording.rewind(moment);
    this.#notePiece();
    for (const pieces of this.#spawns.keys()) {
      if (pieces > this.#last.pieces) this.#spawns.delete(pieces);
    }
  }

  #spawnBefore(pieces: number): Moment | undefined {
    const earlier = [...this.#spawns.keys()].filter((each) => each < pieces);
    return this.#spawns.get(Math.max(...earlier));
  }

  /** Keeps the moment if it is the first with its piece in hand, and one of those to be kept. */
  #noteSpawn(game: Game, mark: LogMark): void {
    const { piece, pieces, outcome } = playerOf(game);
    const isKept = (count: number) =>
      count % SPAWNS_KEPT === 0 || count > this.#player.pieces - SPAWNS_KEPT;
    if (!piece || outcome || this.#spawns.has(pieces) || !isKept(pieces)) return;
    this.#spawns.set(pieces, { game: structuredClone(game), marks: [mark] });
    if (!isKept(pieces - SPAWNS_KEPT)) this.#spawns.delete(pieces - SPAWNS_KEPT);
  }

  /**
   * Replays the log as far as needed to have the spawns of the last two pieces. A resumed game
   * starts with none.
   */
  *#findLastSpawns(): Generator<number, void> {
    const { pieces, piece, outcome } = this.#player;
    const isBetweenPieces = !piece && !outcome;
    if (this.#spawns.has(pieces - 1) && (isBetweenPieces || this.#spawns.has(pieces))) return;
    const { replay } = this.recording;
    const moment = structuredClone(this.#spawnBefore(pieces)) ?? firstMoment(replay.setup);
    this.#noteSpawn(moment.game, moment.marks[ONLY_SEAT]);
    let steps = 0;
    for (const { game, marks } of stepsOf(replay, moment)) {
      this.#noteSpawn(game, marks[ONLY_SEAT]);
      if (++steps % STEPS_BETWEEN_BREAKS === 0) {
        yield marks[ONLY_SEAT].length / this.#log.end.length;
      }
    }
  }
}
