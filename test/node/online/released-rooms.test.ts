// Two seats of a room in the middle of a match, with its links, as protocol 1 first wrote them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { playerKeysOf, roomIdOf } from '../../../src/formats/online/keys.ts';
import { PlayerMessageSchema } from '../../../src/formats/online/messages.ts';
import { parsePacket } from '../../../src/formats/online/packets.ts';
import { parseRoomLink } from '../../../src/formats/online/room-link.ts';
import { withBytes } from '../../../src/formats/stored/json.ts';
import { parseRoom } from '../../../src/formats/stored/room.ts';
import { Device, scripted } from '../../netcode/device.ts';
import { Table } from '../../netcode/table.ts';

const file = new URL('../../fixtures/rooms/protocol-1.json', import.meta.url);
const { id, invitation, watchLink, guestStatus, seats } = withBytes(
  JSON.parse(readFileSync(file, 'utf8')),
);

it('finds the same room from its released links', () => {
  for (const address of [invitation, watchLink]) {
    const [, page, text] = address.split('/');
    const { relay, watchKey } = parseRoomLink(page, text);
    assert.deepEqual([relay, roomIdOf(watchKey)], ['ws://127.0.0.1/mqtt', id]);
  }
});

it('reads a released packet', () => {
  const { secret, rivalKey } = parseRoom(seats[0]);
  const status = parsePacket(playerKeysOf(secret, rivalKey)[1], PlayerMessageSchema, guestStatus);
  assert.deepEqual([status.name, status.terms.options], ['Guest', { to: 2, handicap2: 50 }]);
});

it('plays a released room on to its end', () => {
  const table = new Table();
  for (const { port } of table.players) port.close();
  table.players = seats.map((stored, seat) => {
    const device = new Device(table.network, parseRoom(stored), {
      hands: () => scripted(seat ? 0 : 999, 8),
    });
    // It was stored by its second opening.
    device.reload();
    device.reload();
    assert.ok(device.match.recording.game.players[seat].pieces > 10);
    return device;
  });
  assert.deepEqual(
    table.untilEnded().players.map(({ match }) => [match.stop, match.winner]),
    [
      [null, 0],
      [null, 0],
    ],
  );
});
