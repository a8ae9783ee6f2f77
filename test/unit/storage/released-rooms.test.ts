import { expect } from 'chai';
import { playOut } from '../../../src/engine/history/replay.ts';
import { withBytes } from '../../../src/formats/stored/json.ts';
import { fileReleasedRooms } from '../../../src/storage/released/rooms.ts';
import { listMatches } from '../../../src/storage/records/records.ts';
import { replayAt } from '../../../src/storage/replays.ts';
import { fixture } from '../../support/sample-files.ts';
import { released, useEmptyStorage } from './harness.ts';

const { id, seats } = withBytes(JSON.parse(await fixture('protocol-1.json', 'rooms')));
const keyOf = (seat, opening = 2) => `room:${id}-${seat}:00000${opening}`;

async function filed(entries) {
  await released.setAll(entries);
  await fileReleasedRooms();
  return listMatches();
}

describe('a released room', () => {
  useEmptyStorage();

  for (const seat of [0, 1]) {
    it(`leaves seat ${seat} its unfinished match as a replay, once`, async () => {
      const stored = seats[seat];
      await filed({ [keyOf(seat, 1)]: { ...stored, match: null }, [keyOf(seat)]: stored });
      expect(await released.keys('')).to.eql([]);
      const records = await filed({ [keyOf(seat)]: stored });
      expect(records).to.have.length(1);
      const [{ variant, date }] = records;
      expect([variant.seat, date]).to.eql([seat, stored.date]);
      expect(variant.entrants.map(({ place, handicap }) => [place, handicap])).to.eql([
        [undefined, undefined],
        [undefined, 50],
      ]);
      // The well that was furthest behind is where the replay ends.
      const [behind] = stored.match.game.players.toSorted((a, b) => a.tick - b.tick);
      const { players } = playOut(await replayAt(records[0]));
      expect(players[stored.match.game.players.indexOf(behind)].field).to.eql(behind.field);
    });
  }

  it('keeps the win that its player had claimed', async () => {
    const match = { ...seats[0].match, stop: { reason: 'claimed', by: 0 } };
    const [{ outcome, variant }] = await filed({ [keyOf(0)]: { ...seats[0], match } });
    expect([outcome, variant.entrants.map(({ place }) => place)]).to.eql(['finished', [1, 2]]);
  });

  it('is left as it is if it cannot be read', async () => {
    expect(await filed({ [keyOf(0)]: { ...seats[0], version: 9 } })).to.eql([]);
    expect(await released.keys('')).to.eql([keyOf(0)]);
  });
});
