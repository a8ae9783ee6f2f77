import { LogCopy } from '../engine/history/log-slice.ts';
import type { News } from '../formats/online/news.ts';
import type { Request } from '../formats/online/requests.ts';
import { parseSlice, type SentSlice } from '../formats/online/slices.ts';
import { damaged } from '../formats/problem.ts';

export type Answer = Extract<News, { type: 'match' }>;

export function addSlices(copies: LogCopy[], slices: SentSlice[]): void {
  for (const slice of slices)
    if (!copies.at(slice[0])?.add(parseSlice(slice))) throw damaged('log');
}

/** Fetches a match's logs, a message at a time. It asks only when told to, so that it keeps within the server's limits. */
export class Download {
  copies: LogCopy[] = [];
  #isAwaiting = false;

  constructor(
    readonly number: number,
    private readonly send: (request: Request) => void,
  ) {}

  /** Tells whether that was the last of it. */
  add({ head, slices, isWhole }: Answer): boolean {
    if (this.copies.length === 0) this.copies = head.members.map(() => new LogCopy());
    addSlices(this.copies, slices);
    this.#isAwaiting = false;
    return isWhole;
  }

  ask(): void {
    if (this.#isAwaiting) return;
    this.#isAwaiting = true;
    const from = this.copies.map(({ log }) => log.end.length);
    this.send({ type: 'follow', number: this.number, from });
  }
}
