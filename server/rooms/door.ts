import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { PERSON } from '../../src/catalogue/variant.ts';
import { digestOf, watchKeyOf } from '../../src/formats/online/keys.ts';
import type { News, Refusal } from '../../src/formats/online/news.ts';
import {
  parseGreeting,
  parseRequest,
  protocolOf,
  type Greeting,
} from '../../src/formats/online/requests.ts';
import { MAX_MEMBERS, PROTOCOL } from '../../src/formats/online/terms.ts';
import { FormatError } from '../../src/formats/problem.ts';
import { allowanceOf } from '../allowance.ts';
import { logFault } from '../log.ts';
import type { Peer, Visitor } from '../peer.ts';
import { addMember, hasFreeSeat, membersOf } from './document.ts';
import { handle } from './requests.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { refuse, Visit } from './visit.ts';

/** From one address in an hour. */
export interface HourlyLimits {
  players: number;
  rooms: number;
  wrongCodes: number;
}

/** A host may take no seat, and those who have left are kept until they have their results. */
const MOST_STORED_MEMBERS = 2 * MAX_MEMBERS;

/** Besides moves. Each can make the server write, read or tell a whole room something. */
const REQUESTS_A_SECOND = 40;

type Stay = { room: Room; visit: Visit };

/** Lets connections into rooms, or tells them why not. */
export class Door {
  readonly #limiters: Record<keyof HourlyLimits, RateLimiterMemory>;

  constructor(
    private readonly rooms: Rooms,
    limits: HourlyLimits,
    private readonly log: Logger,
    private readonly now: () => number,
  ) {
    const hourly = (points: number) => new RateLimiterMemory({ points, duration: 3600 });
    this.#limiters = {
      players: hourly(limits.players),
      rooms: hourly(limits.rooms),
      wrongCodes: hourly(limits.wrongCodes),
    };
  }

  connect(peer: Peer): Visitor {
    let stay: Stay | undefined;
    let phase: 'new' | 'greeted' | 'closed' = 'new';
    const isAllowed = allowanceOf(REQUESTS_A_SECOND, this.now);
    const isClosed = () => phase === 'closed';
    const turnAway = (reason: Refusal) =>
      stay ? stay.room.exit(stay.visit, reason) : refuse(peer, reason);

    const receive = async (text: string) => {
      if (stay?.visit.isOver) return;
      if (stay) {
        const request = parseRequest(text);
        // An honest client connects again, and is none the worse.
        if (request.type !== 'moves' && !isAllowed()) return peer.close();
        return handle(stay.room, stay.visit, request);
      }
      if (phase !== 'new') return turnAway('badMessage');
      phase = 'greeted';
      const protocol = protocolOf(text);
      if (protocol !== PROTOCOL) return turnAway(protocol < PROTOCOL ? 'behind' : 'ahead');
      const answer = await this.#admit(peer, parseGreeting(text));
      if (typeof answer === 'string') return turnAway(answer);
      if (!answer || isClosed()) return;
      stay = answer;
      stay.room.enter(stay.visit);
    };
    const fail = (error: unknown) => {
      if (error instanceof FormatError) return turnAway('badMessage');
      logFault(this.log, error, 'A request failed');
      peer.close();
    };
    return {
      get isInRoom() {
        return stay !== undefined;
      },
      receive: (text) => void receive(text).catch(fail),
      closed() {
        phase = 'closed';
        stay?.room.exit(stay.visit);
      },
    };
  }

  #allows(what: keyof HourlyLimits, { address }: Peer): Promise<boolean> {
    return this.#limiters[what].consume(address).then(
      () => true,
      () => false,
    );
  }

  async #admit(peer: Peer, greeting: Greeting): Promise<Stay | Refusal | null> {
    if (greeting.type === 'join') return this.#join(peer, greeting);
    if (peer.isSpare) return 'busy';
    if (greeting.type === 'find') return this.#find(peer, greeting.code);
    const room = await this.rooms.find(greeting.key);
    return room ? { room, visit: new Visit(peer) } : 'noRoom';
  }

  async #find(peer: Peer, code: string): Promise<Refusal | null> {
    // Each try is counted first, so that neither a guess past the limit nor many at once can succeed.
    if (!(await this.#allows('wrongCodes', peer))) return 'tooMany';
    const key = await this.rooms.keyOf(code);
    if (!key) return 'wrongCode';
    await this.#limiters.wrongCodes.reward(peer.address);
    peer.send(JSON.stringify({ type: 'found', key } satisfies News));
    peer.close();
    return null;
  }

  async #join(peer: Peer, greeting: Extract<Greeting, { type: 'join' }>): Promise<Stay | Refusal> {
    const { key, opens, tab, choices } = greeting;
    const secret = digestOf(greeting.secret);
    let room = await this.rooms.find(watchKeyOf(key));
    if (!room && !opens) return 'noRoom';
    const known = () => room?.document.members.find((each) => each.secret === secret);
    const returning = known();
    if (peer.isSpare && !(returning && room?.programme.matchOf(returning))) return 'busy';
    if (!returning && !(await this.#allows('players', peer))) return 'tooMany';
    if (!room && !(await this.#allows('rooms', peer))) return 'tooMany';
    room ??= await this.rooms.make(key, opens ?? {});

    const { document, audience } = room;
    let member = known();
    const present = member && audience.visitOf(member);
    if (present && present.tab !== tab && !greeting.takesOver) return 'elsewhere';
    if (!member || member.departure) {
      const isFull =
        membersOf(document).length > MAX_MEMBERS || document.members.length >= MOST_STORED_MEMBERS;
      const refusal =
        member?.departure === 'removed'
          ? 'removed'
          : document.isLocked
            ? 'locked'
            : isFull && 'full';
      // Whoever cannot come in may still fetch the results that they are owed.
      if (refusal && !member?.owed.length) return refusal;
      member ??= addMember(document, choices, { secret, level: PERSON });
      if (!refusal && member.departure) {
        member.isSeated = hasFreeSeat(document);
        delete member.departure;
      }
    }
    const visit = new Visit(peer, member, tab);
    visit.isHidden = greeting.isHidden;
    return { room, visit };
  }
}
