import type { Member, News, RoomView } from '../../src/formats/online/news.ts';
import { BEAT_MS } from '../../src/online/timing.ts';
import type { StoredMember } from './document.ts';
import type { Outbox } from './outbox.ts';
import type { Visit } from './visit.ts';

/** Everyone who is connected to a room, and what they have been told of it. */
export class Audience {
  readonly visits = new Set<Visit>();

  readonly #byMember = new Map<StoredMember, Visit>();
  #room = '';
  #members = new Map<number, string>();
  #toldAt = 0;

  constructor(private readonly outbox: Outbox) {}

  get watchers(): number {
    return this.visits.size - this.#byMember.size;
  }

  visitOf(member: StoredMember): Visit | undefined {
    return this.#byMember.get(member);
  }

  add(visit: Visit): void {
    this.visits.add(visit);
    if (visit.member) this.#byMember.set(visit.member, visit);
  }

  /** False if it had gone already. */
  remove(visit: Visit): boolean {
    if (!this.visits.delete(visit)) return false;
    if (visit.member) this.#byMember.delete(visit.member);
    return true;
  }

  /** To these visits, or to all. */
  tell(news: News, visits = [...this.visits]): void {
    if (visits.length === 0) return;
    const text = JSON.stringify(news);
    this.outbox.add(() => visits.forEach((visit) => visit.send(text)));
  }

  beat(time: number): void {
    if (Math.abs(time - this.#toldAt) < BEAT_MS) return;
    this.#toldAt = time;
    this.tell({ type: 'beat' });
  }

  /** Tells everyone what has changed, and a newcomer all of it. Only members learn the code. */
  show(room: RoomView, members: Member[], code: string, time: number): void {
    const visits = [...this.visits];
    for (const visit of visits) {
      const you = visit.member && {
        type: 'you' as const,
        id: visit.member.id,
        code: code || undefined,
        owed: visit.member.owed,
      };
      if (!you || visit.told === JSON.stringify(you)) continue;
      visit.told = JSON.stringify(you);
      this.tell(you, [visit]);
    }
    const before = { room: this.#room, members: this.#members };
    this.#room = JSON.stringify(room);
    this.#members = new Map(members.map((member) => [member.id, JSON.stringify(member)]));
    const changed = members.filter(({ id }) => this.#members.get(id) !== before.members.get(id));
    const gone = [...before.members.keys()].filter((id) => !this.#members.has(id));
    const news = { type: 'room' as const, room, time };
    if (this.#room !== before.room || changed.length + gone.length > 0)
      this.tell(
        { ...news, members: changed, gone },
        visits.filter(({ isWelcomed }) => isWelcomed),
      );
    this.tell(
      { ...news, members, gone: [] },
      visits.filter(({ isWelcomed }) => !isWelcomed),
    );
    for (const visit of visits) visit.isWelcomed = true;
  }
}
