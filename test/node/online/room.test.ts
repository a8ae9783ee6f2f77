import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { viewOf } from '../../../src/engine/game.ts';
import { roomOfGuest } from '../../../src/online/new-room.ts';
import { resultOfMatch } from '../../../src/online/result.ts';
import { Spectator } from '../../../src/online/spectator.ts';
import { Device, scripted } from '../../netcode/device.ts';
import { Table } from '../../netcode/table.ts';

const quitter = () => scripted(0, 0);
const recordsOf = ({ players }) =>
  players.map(({ match, seat }) => resultOfMatch('room', match.saved, seat, ['', ''], 1).record);
const outcomes = (table) => recordsOf(table).map(({ outcome }) => outcome);

function newcomer(table, change = {}) {
  const { relay, watchKey, seatKey, shared } = table.rooms[0];
  const device = new Device(
    table.network,
    roomOfGuest({ relay, watchKey, seatKey, ...change }, shared.site),
  );
  table.others.push(device);
  return device;
}

describe('a room', () => {
  it('shows both players the names, the terms and the round trip', () => {
    const table = new Table({ games: ['chains', 'lines'], options: { to: 3 } });
    table.guest.name = '\u202e<b>Aki\n';
    table.meet().run(5000);
    assert.equal(table.host.room.view.names[1], '<b>Aki');
    assert.deepEqual(table.guest.room.view.terms, {
      games: ['chains', 'lines'],
      options: { to: 3 },
      revision: 0,
    });
    for (const ms of table.both('roundTrip')) assert.ok(ms >= 200 && ms <= 240, `${ms} ms`);
  });

  it('clears Ready on both sides when either changes a setting', () => {
    for (const seat of [0, 1]) {
      const table = new Table().meet();
      table.players[1 - seat].room.setReady(true);
      table.run(1000);
      assert.equal(table.players[seat].room.view.isRivalReady, true);
      table.players[seat].room.choose({ games: ['chains', 'chains'], options: {} });
      // Pressed before the other has heard of the change.
      table.players[seat].room.setReady(true);
      table.run(3000);
      assert.equal(table.players[1 - seat].room.view.isReady, false);
      assert.equal(table.host.match, null);
    }
  });

  it('settles on one of two changes that cross', () => {
    const table = new Table().meet();
    table.players.forEach(({ room }, seat) =>
      room.choose({ games: ['lines', 'lines'], options: { to: 3 + seat } }),
    );
    const [own, theirs] = table.run(1000).both('terms');
    assert.deepEqual(own, theirs);
    assert.ok([3, 4].includes(own.options.to));
  });

  it('keeps the seat for the first guest, across reloads, and tells the next that it is full', () => {
    const table = new Table().meet();
    for (const device of table.players) device.reload();
    const late = newcomer(table);
    table.run(3000);
    assert.equal(late.room.view.refusal, 'full');
    assert.deepEqual(table.both('isRivalHere'), [true, true]);
  });

  it('gives no seat to someone who has only the watch link', () => {
    const table = new Table();
    table.players.pop();
    newcomer(table, { seatKey: new Uint8Array(16) });
    assert.equal(table.run(5000).host.room.view.hasRival, false);
  });

  it('says that it has closed, to its guest and to a newcomer', () => {
    const table = new Table().meet();
    table.host.room.leave();
    const late = newcomer(table);
    table.run(2000);
    assert.deepEqual(table.both('isClosed'), [true, true]);
    assert.equal(late.room.view.refusal, 'closed');
  });

  it('keeps a running score over rematches, each with other pieces', () => {
    const table = new Table({ hands: [undefined, quitter] });
    const seeds = [1, 2].map(() => table.start().untilEnded().run(1000).guest.match.start.seed);
    assert.deepEqual(table.both('series'), [
      [2, 0],
      [2, 0],
    ]);
    assert.deepEqual(outcomes(table), ['finished', 'lost']);
    assert.notEqual(seeds[0], seeds[1]);
  });

  it('counts those who watch, and forgets them when they go', () => {
    const table = new Table().meet();
    const { network, rooms } = table;
    const spectator = new Spectator(rooms[0].watchKey, 7, network.connect(), network.now);
    table.others.push({ frame: () => spectator.update() });
    assert.deepEqual(table.run(2000).both('watchers'), [1, 1]);
    table.others.pop();
    assert.deepEqual(table.run(15_000).both('watchers'), [0, 0]);
  });
});

describe('a match by link', () => {
  it('moves one’s own piece at once, with nothing heard from the rival', () => {
    const { guest } = new Table().start();
    const column = () => Math.min(...viewOf(guest.match.recording.game, 1).piece.map(({ x }) => x));
    const before = column();
    guest.match.runner.act(1, 'left');
    assert.equal(column(), before - 1);
  });

  const HOLDS = {
    'a pause': [(guest, isOn) => (guest.match.isPaused = isOn), ['rivalPaused', 'paused']],
    'a hidden page': [(guest, isOn) => (guest.isHidden = isOn), ['rivalAway', 'away']],
    'a lost connection': [(guest, isOn) => (guest.port.isConnected = !isOn), ['silence', 'relay']],
  };
  for (const [name, [hold, waits]] of Object.entries(HOLDS)) {
    it(`waits through ${name}, says so, and goes on with the clocks together`, () => {
      const table = new Table().start().run(1000);
      hold(table.guest, true);
      const { ticks } = table.run(3000);
      assert.deepEqual(
        table.players.map(({ match }) => match.wait),
        waits,
      );
      assert.deepEqual(table.run(5000).ticks, ticks);
      hold(table.guest, false);
      const [own, theirs] = table.untilPlaying().run(500).ticks;
      assert.ok(own > ticks[0] && Math.abs(own - theirs) <= 12, `${own} and ${theirs}`);
    });
  }

  it('offers the win after a minute, never takes it, and tells the absent player of a claim', () => {
    const table = new Table().start();
    const { host, guest } = table;
    guest.port.isFrozen = true;
    assert.equal(table.run(55_000).host.match.canClaim, false);
    assert.equal(table.run(120_000).host.match.canClaim, true);
    assert.equal(host.match.hasEnded, false);
    host.match.keepWaiting();
    assert.equal(table.run(30_000).host.match.canClaim, false);
    table.until(() => host.match.canClaim);
    host.match.halt('claimed');
    guest.reload();
    assert.deepEqual(outcomes(table.untilEnded()), ['finished', 'lost']);
  });

  it('offers no claim to the player who is keeping it waiting', () => {
    const table = new Table().start();
    table.host.match.isPaused = true;
    assert.deepEqual(
      table.run(70_000).players.map(({ match }) => match.canClaim),
      [false, true],
    );
  });

  it('is lost by whoever leaves it', () => {
    const table = new Table().start();
    table.host.room.leave();
    assert.deepEqual(outcomes(table.untilEnded()), ['lost', 'finished']);
    assert.deepEqual(table.both('isClosed'), [true, true]);
  });

  it('is recorded as given up only for the player who left', () => {
    const table = new Table().start();
    table.host.room.leave();
    const records = recordsOf(table.untilEnded());
    assert.deepEqual(
      records.map(({ wasGivenUp }) => wasGivenUp),
      [true, undefined],
    );
  });

  it('stops without a winner when the two devices differ, and keeps both logs', () => {
    const table = new Table({ hands: [0, 1].map(() => () => scripted(99, 10)) }).start().run(3000);
    table.guest.match.recording.game.players[1].score += 100;
    table.untilEnded().run(500);
    for (const device of table.players) {
      device.reload();
      const { stop, winner, recording } = device.match;
      assert.deepEqual([stop.reason, winner], ['mismatch', null]);
      assert.ok(recording.logs.every((log) => log.bytes().length > 0));
    }
  });

  it('sends nothing that is not in storage yet', () => {
    const table = new Table().start();
    const { host, guest } = table;
    guest.writeMs = 1000;
    guest.match.runner.act(1, 'drop');
    assert.equal(table.run(900).host.match.recording.game.players[1].pieces, 0);
    guest.reload();
    guest.writeMs = 0;
    table.run(3000).untilPlaying().run(2000);
    assert.deepEqual([host.match.stop, guest.match.stop], [null, null]);
  });
});
