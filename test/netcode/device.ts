import { think } from '../../src/bots/think.ts';
import { BUTTONS } from '../../src/engine/buttons.ts';
import { makeKey } from '../../src/formats/online/keys.ts';
import { recordOfMatch } from '../../src/online/result.ts';
import { RoomClient } from '../../src/online/room-client.ts';
import { BotSource } from '../../src/runtime/bot-source.ts';
import { tidyHands } from '../support/buttons.ts';
import { QUICK } from './server.ts';

const RETRY_MS = 500;

/** Makes a quick bot's moves for so many pieces a round, and then drops each where it appears. */
export function scripted(pieces, thinkTicks = 10, budget = QUICK) {
  const pace = { budget, thinkTicks, actionTicks: 2 };
  const bot = new BotSource(pace, (situation, budget, answer) => answer(think(situation, budget)));
  let droppedAt;
  return {
    play(runner, seat) {
      const { players, match } = runner.game;
      const { tick } = players[seat];
      if (players[seat].pieces < pieces * ((match?.round ?? 0) + 1)) return bot.play(runner, seat);
      if (tick % 9 === 0 && tick !== droppedAt) runner.act(seat, 'drop');
      droppedAt = tick;
    },
  };
}

/** Under rules that read buttons: places so many pieces tidily, and then just presses down. */
export function byButtons(pieces) {
  let hands;
  let playedAt;
  return {
    play(runner, seat) {
      const { tick } = runner.game.players[seat];
      if (tick === playedAt || runner.status !== 'playing') return;
      playedAt = tick;
      const held = (hands ??= tidyHands(runner, seat, pieces)).next().value;
      for (const button of BUTTONS) runner.changeButton(seat, button, held.includes(button));
    },
  };
}

/** A phone: the shipped `RoomClient`, with records in memory and a script for hands. */
export class Device {
  client;
  link;
  isFrozen = false;
  isClosed = false;
  /** Its own clock's rate. */
  rate = 1;
  /** By the number of the match. */
  records = new Map();
  notices = [];
  secret = makeKey();
  tab = makeKey();
  #connectsAt = null;
  #steered;

  /** `hands` makes the source that plays its seat. Without `choices` it comes by the watch link. */
  constructor(world, { hands = undefined, choices = undefined, opens = undefined, ...more } = {}) {
    Object.assign(this, { world, hands, choices, opens, ...more });
    this.reload();
  }

  get match() {
    return this.client.match;
  }

  get me() {
    return this.client.me;
  }

  /** Its own well. */
  get player() {
    return this.match.runner.game?.players[this.match.seat];
  }

  send(request) {
    this.client.send(request);
  }

  ready() {
    this.send({ type: 'ready', revision: this.client.room.revision });
  }

  /** The tab is closed, or the app is killed. */
  close() {
    this.link?.close();
    this.isClosed = true;
  }

  /** Only its secret and its records are left. */
  reload() {
    const { network } = this.world;
    const { key = this.world.key } = this;
    this.link?.close();
    this.isClosed = this.isFrozen = false;
    // Each page has a clock of its own.
    const openedAt = network.time;
    this.client = new RoomClient({
      now: () => (network.time - openedAt) * this.rate,
      send: (text) => this.link.send(this.tamper?.(text) ?? text),
      reconnect: () => {
        this.link.close();
        this.#connectsAt = network.time;
      },
      greeting: () => {
        const { choices, opens, secret, tab, takesOver = false } = this;
        if (!choices) return { type: 'watch', key: this.watchKey ?? this.world.watchKey };
        const all = { name: '', game: 'lines', handicap: 100, ...choices };
        return { type: 'join', key, opens, secret, tab, takesOver, isHidden: false, choices: all };
      },
      notice: (notice) => this.notices.push(notice),
      file: async (finished) => {
        const making = recordOfMatch(finished, 'match', 1);
        let step;
        while (!(step = making.next()).done);
        this.records.set(finished.head.number, step.value);
        return true;
      },
    });
    this.#connectsAt = network.time;
  }

  /** What a page does in one frame. */
  frame() {
    if (this.isFrozen || this.isClosed) return;
    const { client, match, world } = this;
    if (this.#connectsAt !== null && world.network.time >= this.#connectsAt && !client.refusal)
      this.#connect();
    if (match && match !== this.#steered && match.seat !== null && this.hands) {
      const source = this.hands();
      match.runner.attach(match.seat, {
        play: (...args) => match.wells.own !== null && source.play(...args),
      });
    }
    this.#steered = match;
    client.update();
  }

  #connect() {
    const { client } = this;
    const { network, server } = this.world;
    this.#connectsAt = server && !this.isOffline ? null : network.time + RETRY_MS;
    if (this.#connectsAt !== null) return;
    const closed = () => {
      client.closed();
      this.#connectsAt = network.time + RETRY_MS;
    };
    this.link = network.connect(
      server,
      { opened: () => client.opened(), receive: (text) => client.receive(text), closed },
      { address: this.address, isSpare: this.isSpare, isFrozen: () => this.isFrozen },
    );
  }
}
