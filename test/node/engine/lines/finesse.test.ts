import { describe, it } from 'node:test';
import { expect } from 'chai';
import { moved } from '../../../../src/engine/field.ts';
import { lines } from '../../../../src/engine/lines/lines.ts';
import { blocksOfPiece } from '../../../../src/engine/lines/piece.ts';
import { STANDARD_LINES } from '../../../../src/engine/lines/presets.ts';
import { SRS } from '../../../../src/engine/lines/srs.ts';
import { playerOf, start } from '../../../support/play.ts';

// Two-step finesse: presses by the piece's leftmost column, facing north, east, south and west.
const THREE_WIDE = ['12101221', '223212332', '34323443', '232123322'];
const SKEW = ['12101221', '222112322', '12101221', '222112322'];
const TABLE = {
  O: Array(4).fill('122101221'),
  I: ['1210121', '2222112222', '1210121', '2222112222'],
  S: SKEW,
  Z: SKEW,
  T: THREE_WIDE,
  J: THREE_WIDE,
  L: THREE_WIDE,
};

function pressesByColumn(kind, facing, y) {
  const blocks = blocksOfPiece(SRS, { kind, facing, x: 0, y });
  const columns = blocks.map(({ x }) => x);
  let presses = '';
  for (let dx = -Math.min(...columns); dx + Math.max(...columns) < 10; dx++) {
    const placed = blocks.map((block) => moved(block, dx, 0));
    presses += lines.fewestPresses(placed, playerOf(start('lines/sprint')), STANDARD_LINES).length;
  }
  return presses;
}

describe('Finesse', () => {
  for (const [kind, facings] of Object.entries(TABLE)) {
    it(`agrees with the two-step table for every placement of ${kind}, at any height`, () => {
      for (const y of [2, 15]) {
        expect(facings.map((_, facing) => pressesByColumn(kind, facing, y))).to.eql(facings);
      }
    });
  }
});
