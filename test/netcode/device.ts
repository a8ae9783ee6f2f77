import { think } from '../../src/bots/think.ts';
import { makeRoom, parseRoom } from '../../src/formats/stored/room.ts';
import { Room } from '../../src/online/room.ts';
import { BotSource } from '../../src/runtime/bot-source.ts';

/** Makes a quick bot's moves for so many pieces a round, and then drops each where it appears. */
export function scripted(pieces, ticksAPiece) {
  const level = { budget: { fields: 300, depth: 2 }, thinkTicks: ticksAPiece, actionTicks: 2 };
  const bot = new BotSource(level, (situation, budget, answer) => answer(think(situation, budget)));
  return {
    play(runner, seat) {
      const { players, match } = runner.game;
      if (players[seat].pieces < pieces * (match.round + 1)) bot.play(runner, seat);
      else if (players[seat].tick % 9 === 0) runner.act(seat, 'drop');
    },
  };
}

/** A player's device: the shipped `Room`, with storage in memory and a script for hands. */
export class Device {
  room;
  port;
  isHidden = false;
  /** How long a write to storage takes. */
  writeMs = 0;
  #stored;
  #opening = 0;
  #writes = [];
  #shown;

  /** `world` has `now` and `connect`. `hands` makes the source that plays the seat. */
  constructor(world, saved, { hands = undefined, name = '', seed = 1 } = {}) {
    Object.assign(this, { world, hands, name, seed, seat: saved.seat });
    this.#stored = makeRoom(saved, 0);
    this.reload();
  }

  get match() {
    return this.room.match;
  }

  /** All that is not in storage yet is lost. */
  reload() {
    const { now } = this.world;
    this.port?.close();
    this.port = this.world.connect();
    this.#writes = [];
    // Each page has a clock of its own.
    const openedAt = now();
    this.now = () => now() - openedAt;
    this.room = new Room(parseRoom(structuredClone(this.#stored)), {
      relay: this.port,
      now: this.now,
      opening: ++this.#opening,
      name: () => this.name,
      newSeed: () => this.seed++,
      keep: (room, then) => {
        this.#writes.push({ stored: makeRoom(room, 0), then, at: now() + this.writeMs });
        this.#finishWrites();
      },
    });
  }

  /** What a page does in one frame. */
  frame() {
    if (this.port.isFrozen) return;
    const { match } = this.room;
    if (match && match !== this.#shown && this.hands) match.runner.attach(this.seat, this.hands());
    this.#shown = match;
    if (match) match.isAway = this.isHidden;
    this.#finishWrites();
    match?.runner.advanceTo(this.now());
    this.room.update();
  }

  #finishWrites() {
    while (this.#writes[0]?.at <= this.world.now()) {
      const { stored, then } = this.#writes.shift();
      this.#stored = stored;
      then();
    }
  }
}
