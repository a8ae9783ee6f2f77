import { describe, it } from 'node:test';
import { expect } from 'chai';
import { medalFor } from '../../../../src/catalogue/medals.ts';
import { boardOf, outcomeOf } from '../../../../src/engine/game.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { KINDS } from '../../../../src/engine/lines/piece.ts';
import { earnedIn, recordOf } from '../../../../src/formats/stored/record.ts';
import { checked } from '../../../../src/formats/stored/schema.ts';
import { SetupSchema } from '../../../../src/formats/stored/setup.ts';
import { play, playerOf, record, setupOf, start } from '../../../support/play.ts';
import { newSave } from '../../../support/sample-saves.ts';

const DROPS = ['', 'cw', 'cw*2', 'ccw'].flatMap((turn) =>
  [0, 1, 2, 3].map((column) => `${turn} left*3 right*${column} drop`),
);

/** Plain drops, without hold, that clear a row where `wanted` has a 1 and none where it has a 0. */
function dropsFor(game, wanted) {
  if (wanted === '') return '';
  for (const drop of DROPS) {
    const copy = structuredClone(game);
    play(copy, drop);
    const hasCleared = playerOf(copy).counts.lines > playerOf(game).counts.lines;
    const rest = hasCleared === (wanted[0] === '1') ? dropsFor(copy, wanted.slice(1)) : null;
    if (rest !== null) return `${drop} ${rest}`;
  }
  return null;
}

function seedAndDropsFor(wanted) {
  for (let seed = 0; ; seed++) {
    const drops = dropsFor(start('lines/combo', { seed }), wanted);
    if (drops) return { seed, drops };
  }
}

describe('Combo', () => {
  it('lets every first piece clear a row by a plain drop', () => {
    const firsts = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const game = start('lines/combo', { seed });
      firsts.add(boardOf(game, 0).queue[0]);
      expect(dropsFor(game, '1'), `seed ${seed}`).to.be.a('string');
    }
    expect([...firsts]).to.have.members(KINDS);
  });

  it('forgives misses until two clears come in a row', () => {
    const { seed, drops } = seedAndDropsFor('01011');
    const game = start('lines/combo', { seed });
    play(game, drops);
    expect(playerOf(game)).to.include({ pieces: 5, score: 1, outcome: null });
  });

  it('ends at the first miss after that, and ranks by the count', () => {
    const { seed, drops } = seedAndDropsFor('1111110');
    const recording = record('lines/combo', { seed });
    play(recording, `down ${drops}`);
    expect(outcomeOf(recording.game, 0)).to.equal('finished');
    expect(playOut(recording.replay)).to.eql(recording.game);
    const kept = recordOf({ ...newSave('lines/combo'), game: recording.game }, 1, 0);
    expect([earnedIn(kept), kept.counts.combo]).to.eql([5, 5]);
    expect(medalFor(kept.variant, earnedIn(kept))).to.equal('bronze');
  });

  it('is refused in a stored setup whose well is of another width', () => {
    const setup = setupOf('lines/combo', { rules: { width: 5 } });
    expect(() => checked(SetupSchema, setup)).to.throw();
  });
});
