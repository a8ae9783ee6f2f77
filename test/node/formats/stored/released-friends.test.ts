// A match by link that its host left, as the release before entrants filed it for the guest.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { parseReplayData } from '../../../../src/formats/links/shared-replay.ts';
import { withBytes } from '../../../../src/formats/stored/json.ts';
import { parseRecord } from '../../../../src/formats/stored/record.ts';
import { parseStoredReplay } from '../../../../src/formats/stored/replay.ts';
import { titleOf } from '../../../../src/words/names.ts';
import { describeResult, seatNames } from '../../../../src/words/players.ts';

const file = new URL('../../../fixtures/rooms/filed-match.json', import.meta.url);
const { record, replay, link, ending } = withBytes(JSON.parse(readFileSync(file, 'utf8')));

describe('a released match by link', () => {
  it('keeps its result, its names and its handicap', () => {
    const read = parseRecord(record);
    expect([describeResult(read), seatNames(read.variant)]).to.eql(['You win', ['Host', 'Guest']]);
    expect(titleOf(read.variant)).to.match(/ · A friend · Guest takes 50%$/);
  });

  it('plays as it did, from storage and from a link', async () => {
    for (const read of [parseStoredReplay(replay), await parseReplayData(link)]) {
      const { players } = playOut(read);
      expect(
        players.map(({ tick, score, pieces, attack }) => ({ tick, score, pieces, attack })),
      ).to.eql(ending);
      expect(seatNames(read.variant)).to.eql(['Host', 'Guest']);
    }
  });
});
