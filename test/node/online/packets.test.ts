// What reaches a room from the relay may be anything.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  audienceKeyOf,
  makeSecret,
  playerKeysOf,
  proofOf,
  publicKeyOf,
} from '../../../src/formats/online/keys.ts';
import { PlayerMessageSchema, writePlayerMessage } from '../../../src/formats/online/messages.ts';
import {
  makePacket,
  makeSignedPacket,
  MAX_PACKET_BYTES,
  parsePacket,
} from '../../../src/formats/online/packets.ts';
import { Spectator } from '../../../src/online/spectator.ts';
import { scripted } from '../../netcode/device.ts';
import { Table } from '../../netcode/table.ts';

const TOPICS = ['0', '1', 'ask', 'all'];
const LATE = 9e10;
const hands = [() => scripted(99, 10), () => scripted(12, 10)];

const guestKeyOf = ({ rooms }) => playerKeysOf(rooms[1].secret, publicKeyOf(rooms[0].secret))[1];

function lastFromGuest(table, kind) {
  return table.network.sent
    .filter(({ topic }) => topic === '1')
    .map(({ packet }) => parsePacket(guestKeyOf(table), PlayerMessageSchema, packet))
    .findLast((message) => message?.kind === kind);
}

/** Plays a match in which `meddle` is called each second, and gives all that it came to. */
function playWith(meddle) {
  const table = new Table({ hands }).start();
  while (!table.players.every(({ match }) => match.hasEnded)) meddle(table.run(1000));
  const { network, players } = table;
  assert.ok(network.time > 5000);
  return players.map(({ match, room }) => {
    const { isClosed, names, terms, refusal } = room.view;
    return { isClosed, names, terms, refusal, stop: match.stop, game: match.recording.game };
  });
}

const everywhere = ({ network }, packet) => TOPICS.forEach((topic) => network.send(topic, packet));

describe('a match comes to the very same end', () => {
  const undisturbed = playWith(() => undefined);
  const MEDDLING = {
    'random bytes, of any length': (table) => {
      for (const length of [0, 1, 27, 28, 200, MAX_PACKET_BYTES + 1]) {
        everywhere(
          table,
          Uint8Array.from({ length }, (_, i) => i * 37),
        );
      }
    },
    'every packet so far sent again, on every topic': (table) => {
      const packets = new Set(table.network.sent.map(({ packet }) => packet));
      for (const packet of packets) everywhere(table, packet);
    },
    'packets with one bit changed': (table) => {
      const { packet } = table.network.sent.findLast(({ topic }) => topic === '1');
      everywhere(table, packet.with(20, packet[20] ^ 1));
    },
    'a resignation from someone who has the invitation': (table) => {
      const { watchKey, seatKey } = table.rooms[0];
      const secret = makeSecret();
      const key = publicKeyOf(secret);
      const join = {
        kind: 'join',
        key: Buffer.from(key).toString('base64url'),
        proof: proofOf(seatKey, key),
      };
      table.network.send('ask', makePacket(audienceKeyOf(watchKey), join));
      const status = { ...lastFromGuest(table, 'status'), stamp: LATE, isClosed: true };
      const keys = [
        audienceKeyOf(watchKey),
        ...playerKeysOf(secret, publicKeyOf(table.rooms[0].secret)),
      ];
      for (const each of keys) table.network.send('1', makePacket(each, status));
    },
    'nonsense under the rival’s own key': (table) => {
      const status = { ...lastFromGuest(table, 'status'), stamp: LATE };
      const moves = writePlayerMessage({ ...lastFromGuest(table, 'moves'), stamp: LATE });
      const nonsense = [
        [],
        { kind: 'status' },
        { ...status, name: 'x'.repeat(17) },
        { ...status, isClosed: true, padding: 'x'.repeat(MAX_PACKET_BYTES) },
        { ...status, terms: { ...status.terms, games: ['lines'], revision: 9 } },
        moves.with(4, [0, 1e15, '']),
        moves.with(4, [-1, 5, '']),
        moves.with(4, [0, 5, '!']),
        moves.with(2, 9),
      ];
      for (const message of nonsense)
        table.network.send('1', makePacket(guestKeyOf(table), message));
    },
  };
  for (const [name, meddle] of Object.entries(MEDDLING)) {
    it(`with ${name}`, () => assert.deepEqual(playWith(meddle), undisturbed));
  }
});

describe('a rival', () => {
  it('who claims a day of ticks is followed no further than the lead allows', () => {
    const table = new Table().start();
    const moves = lastFromGuest(table, 'moves');
    const slice = { ...moves.slice, ticks: 5_000_000 };
    table.network.send(
      '1',
      makePacket(guestKeyOf(table), writePlayerMessage({ ...moves, stamp: LATE, slice, hash: '' })),
    );
    const [own, theirs] = table.run(500).host.match.recording.game.players;
    assert.ok(
      theirs.tick > own.tick && theirs.tick - own.tick <= 120,
      `${own.tick} and ${theirs.tick}`,
    );
  });

  it('who names a game that this release lacks is said to have another version', () => {
    const table = new Table().meet();
    const status = lastFromGuest(table, 'status');
    table.guest.port.close();
    table.run(200);
    const terms = { ...status.terms, games: ['lines', 'columns'], revision: 1 };
    table.network.send('1', makePacket(guestKeyOf(table), { ...status, stamp: LATE, terms }));
    assert.equal(table.run(200).host.room.view.refusal, 'unsupported');
  });
});

it('a spectator believes only the host', () => {
  const table = new Table().meet();
  const { network, rooms } = table;
  const spectator = new Spectator(rooms[0].watchKey, 1, network.connect(), network.now);
  table.others.push({ frame: () => spectator.update() });
  table.until(() => spectator.notice);
  const notice = { ...spectator.notice, stamp: LATE, isClosed: true };
  const announce = (secret) => {
    network.send('all', makeSignedPacket(secret, publicKeyOf(rooms[0].secret), notice));
    table.run(200);
    return spectator.notice.isClosed;
  };
  assert.deepEqual([announce(rooms[1].secret), announce(rooms[0].secret)], [false, true]);
});

it('the relay sees no name and no setting', () => {
  const table = new Table();
  table.guest.name = 'Somebody';
  const seen = Buffer.concat(table.start().network.sent.map(({ packet }) => packet));
  assert.equal(table.host.room.view.names[1], 'Somebody');
  assert.doesNotMatch(seen.toString('latin1'), /Somebody|lines|status/);
});
