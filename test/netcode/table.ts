import assert from 'node:assert/strict';
import { Device } from './device.ts';
import { Network } from './network.ts';
import { FRAME_MS, newRooms } from './simulation.ts';

/** A host and a guest on a sound network, with 200 ms between a question and its answer. */
export class Table {
  network = new Network(1, { leastMs: 100, mostMs: 100 });
  /** Further devices, or anything else with a `frame`. */
  others = [];

  constructor({ games = ['lines', 'lines'], options = { to: 1 }, hands = [] } = {}) {
    this.rooms = newRooms({ games, options });
    this.players = this.rooms.map(
      (room, seat) => new Device(this.network, room, { hands: hands[seat] }),
    );
    [this.host, this.guest] = this.players;
  }

  run(ms) {
    for (let time = 0; time < ms; time += FRAME_MS) {
      this.network.advance(FRAME_MS);
      for (const device of [...this.players, ...this.others]) device.frame();
    }
    return this;
  }

  until(isSo) {
    for (let frames = 0; !isSo(); frames++) {
      assert.ok(frames < 20_000, `It never came about: ${isSo}`);
      this.run(FRAME_MS);
    }
    return this;
  }

  meet() {
    return this.until(() => this.players.every(({ room }) => room.view.isRivalHere));
  }

  start() {
    this.meet();
    for (const { room } of this.players) room.setReady(true);
    return this.untilPlaying();
  }

  untilPlaying() {
    const isPlaying = ({ match }) => match?.runner.status === 'playing' && !match.hasEnded;
    return this.until(() => this.players.every(isPlaying));
  }

  untilEnded() {
    return this.until(() => this.players.every(({ match }) => match.hasEnded));
  }

  /** Each device's own seat's clock. */
  get ticks() {
    return this.players.map(({ match, seat }) => match.recording.game.players[seat].tick);
  }

  /** One thing of each player's room. */
  both(name) {
    return this.players.map(({ room }) => room.view[name]);
  }
}
