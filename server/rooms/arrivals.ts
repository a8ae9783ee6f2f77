import type { RoomDocument, StoredMember } from './document.ts';
import { OUTAGE_MS } from './rated.ts';

/** How long a rated room's first match waits for both to come. */
const ARRIVAL_MS = 15_000;

export const calledOffFor = ({ calledOff }: RoomDocument, member?: StoredMember) =>
  member && calledOff?.includes(member.id) ? 'missed' : 'calledOff';

/** Waits for the two whom the queue has paired, and tells who is to blame if they do not meet. */
export class Arrivals {
  /** How often each was missing while the other was there. */
  readonly #missing = new Map<StoredMember, number>();

  constructor(
    private readonly room: RoomDocument,
    private readonly openedAt: number,
  ) {}

  /** Whoever has kept the other waiting longer. If neither came, the fault is likely to be the server's. */
  get culprit(): StoredMember | undefined {
    return [...this.#missing].sort(([, a], [, b]) => a - b).at(-1)?.[0];
  }

  /** To be called at even times. True when the match is to be called off. */
  isOverdue(isHere: (member: StoredMember) => boolean, now: number): boolean {
    const { lastMatch, calledOff, members, usedAt } = this.room;
    if (lastMatch > 0 || calledOff) return false;
    if (this.openedAt - usedAt > OUTAGE_MS) return true;
    const absent = members.filter((member) => !isHere(member));
    if (absent.length === 1) this.#missing.set(absent[0], (this.#missing.get(absent[0]) ?? 0) + 1);
    return now - this.openedAt >= ARRIVAL_MS;
  }
}
