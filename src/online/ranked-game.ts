import { signal } from '@preact/signals-core';
import { ONLY_SEAT, ticksOf } from '../engine/game.ts';
import { sliceOf } from '../engine/history/log-slice.ts';
import { parseNews, type News, type Refusal } from '../formats/online/news.ts';
import type { SoloMoves } from '../formats/online/requests.ts';
import { makeSlice, MAX_SLICE_BYTES } from '../formats/online/slices.ts';
import { FormatError, orRefusal } from '../formats/problem.ts';
import type { GameRunner, Status } from '../runtime/game-runner.ts';
import { BEAT_MS } from './timing.ts';

/** After so long a silence the connection is taken for dead. */
const PATIENCE_MS = 2 * BEAT_MS;

export type Unranked =
  Extract<News, { type: 'unranked' }>['reason'] | 'paused' | 'cutOff' | 'unanswered';

export type Standing =
  | { kind: 'dealing' | 'playing' | 'ended' }
  | { kind: 'ranked'; id: string }
  | { kind: 'unranked'; reason: Unranked }
  | { kind: 'refused'; reason: Refusal };

/** Whoever owns the socket sends its greeting, and calls `receive` and `closed`. */
export interface Line {
  send(text: string): void;
  close(): void;
  now(): number;
  /** To load a game on this seed into the runner. Called once, and with none if the server deals none. */
  begin(seed?: number): void;
}

/** One ranked solo game: streams the runner's log to the server, and never holds the game up. It has no DOM. */
export class RankedGame {
  readonly #standing = signal<Standing>({ kind: 'dealing' });
  #heardAt: number;
  #sentBytes = 0;
  #unsubscribe?: () => void;

  constructor(
    private readonly runner: GameRunner,
    private readonly line: Line,
  ) {
    this.#heardAt = line.now();
  }

  get standing(): Standing {
    return this.#standing.value;
  }

  receive(text: string): void {
    this.#heardAt = this.line.now();
    const news = orRefusal(() => parseNews(text));
    if (news instanceof FormatError) this.#settle({ kind: 'refused', reason: 'badMessage' });
    else if (news.type === 'refused') this.#settle({ kind: 'refused', reason: news.reason });
    else if (news.type === 'unranked') this.#settle({ kind: 'unranked', reason: news.reason });
    else if (news.type === 'ranked') this.#settle({ kind: 'ranked', id: news.id });
    else if (news.type === 'dealt' && this.standing.kind === 'dealing') this.#begin(news.seed);
  }

  closed(): void {
    // After the last move, the server may have ranked it all the same.
    const reason = this.standing.kind === 'ended' ? 'unanswered' : 'cutOff';
    this.#settle({ kind: 'unranked', reason });
  }

  /** To be called every `SEND_MS`. */
  update(): void {
    if (this.line.now() - this.#heardAt > PATIENCE_MS) this.closed();
    this.#follow(this.runner.status);
  }

  #begin(seed: number): void {
    this.#standing.value = { kind: 'playing' };
    this.line.begin(seed);
    this.#unsubscribe = this.runner.subscribe({ status: (status) => this.#follow(status) });
    this.update();
  }

  /** Nothing is sent in the countdown, since the first slice starts the server's clock. */
  #follow(status: Status): void {
    if (this.standing.kind !== 'playing' || status === 'ready') return;
    if (status === 'paused') return this.#settle({ kind: 'unranked', reason: 'paused' });
    this.#sendMoves();
    if (status !== 'over') return;
    this.#standing.value = { kind: 'ended' };
  }

  #sendMoves(): void {
    const { recording } = this.runner;
    if (!recording) return;
    const log = recording.logs[ONLY_SEAT];
    const slice = sliceOf(log, ticksOf(recording.game), this.#sentBytes, MAX_SLICE_BYTES);
    this.#sentBytes += slice.bytes.length;
    const moves: SoloMoves = { type: 'moves', slice: makeSlice(ONLY_SEAT, slice) };
    this.line.send(JSON.stringify(moves));
  }

  #settle(standing: Standing): void {
    if (!['dealing', 'playing', 'ended'].includes(this.standing.kind)) return;
    const wasDealing = this.standing.kind === 'dealing';
    this.#standing.value = standing;
    this.#unsubscribe?.();
    this.line.close();
    if (wasDealing) this.line.begin();
  }
}
