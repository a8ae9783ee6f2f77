import { describe, it } from 'node:test';
import { expect } from 'chai';
import { isRace, listedModes } from '../../../src/catalogue/catalogue.ts';
import { medalFor, medalThresholdsOf, nextMedal } from '../../../src/catalogue/medals.ts';
import { GAME_NAMES } from '../../../src/engine/setup.ts';

const sprint = { game: 'lines', mode: 'sprint' };

describe('medals', () => {
  it('are three, each harder than the last, in every mode but Zen and Custom', () => {
    const modes = GAME_NAMES.flatMap((game) => listedModes(game).map((mode) => ({ game, mode })));
    expect(
      new Set(modes.filter((mode) => !medalThresholdsOf(mode)).map(({ mode }) => mode)),
    ).to.eql(new Set(['zen', 'custom']));
    const lengths = [
      ...[20, 100, 1000].map((lines) => ({ ...sprint, options: { lines } })),
      ...[10, 100].map((rows) => ({ game: 'lines', mode: 'dig', options: { rows } })),
    ];
    for (const mode of [...modes.filter(medalThresholdsOf), ...lengths]) {
      expect(medalThresholdsOf(mode).map((mark) => medalFor(mode, mark))).to.eql([
        'bronze',
        'silver',
        'gold',
      ]);
      expect(medalFor(mode, medalThresholdsOf(mode)[0] + (isRace(mode) ? 1 : -1))).to.equal(
        undefined,
      );
    }
  });

  it('are not given with other colours, or with no finish line', () => {
    expect(
      medalThresholdsOf({ game: 'chains', mode: 'endless', options: { colours: 3 } }),
    ).to.equal(undefined);
    expect(
      medalThresholdsOf({ game: 'lines', mode: 'marathon', options: { endless: 1 } }),
    ).to.equal(undefined);
  });

  it('are followed by the next, up to gold', () => {
    expect([undefined, 6000, 3600].map((ticks) => nextMedal(sprint, ticks)?.medal)).to.eql([
      'bronze',
      'gold',
      undefined,
    ]);
  });
});
