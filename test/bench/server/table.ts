// The players of one room. Each has a real socket and sends what the app would, when the app would.
// They share one copy of the game, since a thousand whole clients do not fit on the other core.
import WebSocket from 'ws';
import { canAct, isOver, seatsOf, startGame, ticksOf } from '../../../src/engine/game.ts';
import { sliceOf } from '../../../src/engine/history/log-slice.ts';
import type { LinesPlayer } from '../../../src/engine/lines/player.ts';
import { TICK_MS } from '../../../src/engine/time.ts';
import { makeKey } from '../../../src/formats/online/keys.ts';
import { makeGreeting } from '../../../src/formats/online/requests.ts';
import { socketOf } from '../../../src/formats/online/server-address.ts';
import { makeSlice, MAX_SLICE_BYTES } from '../../../src/formats/online/slices.ts';
import { HeardClock } from '../../../src/online/heard-clock.ts';
import { SharedRecording } from '../../../src/online/shared-recording.ts';
import { SEND_MS } from '../../../src/online/timing.ts';
import { actionsFor } from './hands.ts';

/** With up to four more by the seat, that is a little over two pieces a second: quicker than most people. */
const TICKS_A_PIECE = 24;

export interface Tally {
  /** In ms, from a sender's socket to the receiver's. */
  attacks: number[];
  /** How often the referee has found a player away. */
  absences: number;
}

const newSeat = () => ({
  acknowledged: 0,
  sentAt: 0,
  delivered: { round: 0, count: 0 },
  /** By target: when each attack left that has yet to arrive. */
  onTheWay: new Map<number, number[]>(),
});

export class Table {
  readonly #key = makeKey();
  readonly #sockets: WebSocket[] = [];
  #match?: {
    number: number;
    recording: SharedRecording;
    clock: HeardClock;
    seats: ReturnType<typeof newSeat>[];
  };
  readonly #isReady: boolean[] = [];
  #followed = 0;

  constructor(
    private readonly size: number,
    private readonly tally: Tally,
  ) {}

  get isPlaying(): boolean {
    const game = this.#match?.recording.game;
    return game !== undefined && ticksOf(game) > 0 && !isOver(game);
  }

  /** With WebSocket's framing, but not TCP's. */
  get bytes(): { up: number; down: number }[] {
    return this.#sockets
      .map((socket) => Reflect.get(socket, '_socket'))
      .map(({ bytesWritten, bytesRead }) => ({ up: bytesWritten, down: bytesRead }));
  }

  /** The players come one after another, so that their seats are in that order, and to each server in turn. */
  async open(servers: string[]): Promise<void> {
    const choices = { name: 'Player', game: 'lines', handicap: 100 } as const;
    const greeting = {
      type: 'join',
      key: this.#key,
      takesOver: false,
      isHidden: false,
      choices,
    } as const;
    while (this.#sockets.length < this.size) {
      const socket = new WebSocket(socketOf(servers[this.#sockets.length % servers.length]));
      const seat = this.#sockets.push(socket) - 1;
      socket.on('message', (data) => this.#hear(seat, JSON.parse(String(data))));
      const opens = { to: this.size === 2 ? 7 : 1 };
      socket.on('open', () =>
        socket.send(makeGreeting({ ...greeting, opens, secret: makeKey(), tab: makeKey() })),
      );
      await new Promise((resolve) => socket.once('message', resolve));
    }
    this.#getReady();
  }

  update(): void {
    if (!this.#match) return;
    const { recording, clock, seats } = this.#match;
    const attackers = new Set<number>();
    const report = (event, seat: number) => {
      if (event.type === 'ready') seats[seat].onTheWay.clear();
      if (event.type === 'out') attackers.add(seat);
      if (event.type !== 'attack') return;
      const { onTheWay } = seats[seat];
      onTheWay.set(event.to, [...(onTheWay.get(event.to) ?? []), performance.now()]);
      attackers.add(seat);
    };
    const all = seatsOf(recording.game);
    while (
      !isOver(recording.game) &&
      clock.msUntil(ticksOf(recording.game) + 1, performance.now()) <= 0
    ) {
      for (const seat of all) this.#playPiece(seat);
      recording.tick(report, all);
    }
    for (const seat of all)
      if (attackers.has(seat) || performance.now() - seats[seat].sentAt >= SEND_MS)
        this.#sendMoves(seat);
  }

  close(): void {
    for (const socket of this.#sockets) socket.terminate();
  }

  #send(seat: number, request: object): void {
    this.#sockets[seat].send(JSON.stringify(request));
  }

  #getReady(): void {
    this.#sockets.forEach((_, seat) => this.#send(seat, { type: 'ready', revision: 0 }));
  }

  #playPiece(seat: number): void {
    const { recording } = this.#match!;
    const { game } = recording;
    if (game.players[seat].tick % (TICKS_A_PIECE + (seat % 5)) !== 0 || !canAct(game, seat)) return;
    for (const action of actionsFor(game.players[seat] as LinesPlayer)) recording.act(seat, action);
  }

  #sendMoves(seat: number): void {
    const { number, recording, seats } = this.#match!;
    const { tick } = recording.game.players[seat];
    const slice = sliceOf(recording.logs[seat], tick, seats[seat].acknowledged, MAX_SLICE_BYTES);
    seats[seat].sentAt = performance.now();
    this.#send(seat, { type: 'moves', match: number, turn: 0, slice: makeSlice(seat, slice) });
  }

  #hear(seat: number, news): void {
    if (news.type === 'room' && seat === 0) this.#hearRoom(news);
    if (news.type === 'you')
      for (const number of news.owed) this.#send(seat, { type: 'filed', number });
    if (news.type === 'match' && news.number !== this.#match?.number) {
      const recording = new SharedRecording(startGame(news.head.setup));
      this.#match = {
        number: news.number,
        recording,
        clock: new HeardClock(TICK_MS),
        seats: this.#sockets.map(newSeat),
      };
    }
    if (news.type !== 'update' || news.number !== this.#match?.number) return;
    const { recording, clock, seats } = this.#match!;
    if (news.orders) this.#noteDeliveries(seat, news.orders);
    const own = news.slices.find(([each]) => each === seat);
    if (own) seats[seat].acknowledged = own[1] + Buffer.byteLength(own[2], 'base64url');
    if (seat !== 0) return;
    recording.orders = news.orders ?? recording.orders;
    clock.hear(news, performance.now());
    if (news.state?.seats.some(({ presence }) => presence !== 'here')) this.tally.absences++;
    if (!news.state?.result) return;
    this.#match = undefined;
    this.#getReady();
  }

  #hearRoom({ room: { shown }, members }): void {
    for (const { id, isReady } of members) this.#isReady[id - 1] = isReady;
    if (this.#isReady.filter(Boolean).length === this.size)
      this.#send(0, { type: 'start', revision: 0 });
    if (!shown || shown.number === this.#followed) return;
    this.#followed = shown.number;
    this.#sockets.forEach((_, seat) =>
      this.#send(seat, { type: 'follow', number: shown.number, from: [] }),
    );
  }

  #noteDeliveries(seat: number, { round, seats: orders }): void {
    const { seats } = this.#match!;
    const [, received, ...senders] = orders[seat];
    const before = round === seats[seat].delivered.round ? seats[seat].delivered.count : 0;
    for (const from of senders.slice(Math.max(0, before - received))) {
      const sentAt = seats[from].onTheWay.get(seat)?.shift();
      if (sentAt) this.tally.attacks.push(performance.now() - sentAt);
    }
    seats[seat].delivered = { round, count: Math.max(before, received + senders.length) };
  }
}
