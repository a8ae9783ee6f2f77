import { expect } from 'chai';
import fc from 'fast-check';
import { gameAfter } from '../../../../src/bots/follow.ts';
import { bestLines } from '../../../../src/bots/hints/best-lines.ts';
import { findPath } from '../../../../src/bots/paths.ts';
import {
  blocksOverHoles,
  bonds,
  chainInReach,
  holes,
  readyRows,
  roomAtSpawn,
  roughness,
} from '../../../../src/bots/review/measures.ts';
import { fieldOf } from '../../../../src/engine/board.ts';
import { STANDARD_CHAINS } from '../../../../src/engine/chains/presets.ts';
import { blocksOf, cellAt, makeField, rowsOf, stackHeight } from '../../../../src/engine/field.ts';
import { labelOf } from '../../../../src/words/marks.ts';
import { gameAt } from '../../../../src/features/lab/free-play.ts';
import { popOrder } from '../../../../src/features/lab/pop-order.ts';
import { boardAfter, landedField, withMoves } from '../../../../src/features/lab/position.ts';
import { childrenOf, pagesAhead, parentOf } from '../../../../src/features/lab/tree.ts';
import { reviewed, steered, studyOfRecording } from '../../../support/lab-studies.ts';
import { play, setupOf, start, words } from '../../../support/play.ts';
import { sloppyGame } from '../../../support/review-games.ts';

const MODES = [
  ['lines/zen'],
  ['lines/zen', { preset: 'league' }],
  ['chains/zen'],
  ['chains/zen', { colours: 3 }],
];
const labelsIn = (game) =>
  bestLines(game).map(({ result, moves }) => labelOf({ result, moves: moves.length }));

describe('a hint', function () {
  this.timeout(60_000);

  for (const [name, choices] of MODES) {
    it(`is played by real actions, and ends as it says: ${name} ${JSON.stringify(choices ?? '')}`, () => {
      const property = fc.property(
        fc.nat(9999),
        fc.integer({ min: 0, max: 24 }),
        (seed, pieces) => {
          const study = studyOfRecording(
            sloppyGame(setupOf(name, { seed, ...choices }), pieces, 5),
          );
          const at = study.pages.length - 1;
          for (const { moves, result } of bestLines(gameAt(study, study.pages[at]))) {
            const { pages, path } = withMoves(study, at, moves);
            const last = path.map((index) => steered(study, pages[index])).at(-1);
            const isQuiet = result.lines + result.links === 0;
            if (!isQuiet) expect(result).to.include(last);
          }
        },
      );
      fc.assert(property, { seed: 18, numRuns: 6 });
    });
  }

  it('finds the perfect clear behind a single', () => {
    const game = start('lines/zen', {
      rows: 'LLLI....SS LOOI...SST JOOI..ZZTT JJJI...ZZT',
      queue: 'T I J L O Z',
    });
    expect(labelsIn(game)[0]).to.equal('All clear in 3');
  });

  it('claims no chain on an empty field, and keeps its forecast apart', () => {
    const game = start('chains/zen');
    expect(labelsIn(game)).to.eql(Array(3).fill('Builds on'));
    expect(bestLines(game)[0].forecast).to.be.above(3);
  });

  it('shows the chain that is there now, and a longer one that the next pair makes', () => {
    const game = start('chains/zen', { rows: '.GB... .RGBY. .RGBY. .RGBY.', queue: 'RR YY PP' });
    expect(labelsIn(game)).to.include('3 chain now');
    const later = start('chains/zen', { rows: '.GB... .RGBY. .RGBY. .RGBY.', queue: 'YP RR PP' });
    expect(labelsIn(later)).to.include('4 chain in 2');
  });

  it('starts from where the piece is, and after a hold', () => {
    const game = start('lines/zen', { rows: '....X..... '.repeat(8), queue: 'O T I J L S' });
    play(game, 'hold left*4 sink');
    const lines = bestLines(game);
    expect(lines).to.have.length(3);
    for (const { moves } of lines) {
      expect(moves[0].blocks.every(({ x, kind }) => x < 4 && kind === 'T')).to.equal(true);
      expect(findPath(game, 0, moves[0])).not.to.include('hold');
      expect(moves.reduce((state, move) => gameAfter(state, move), game)).not.to.equal(null);
    }
  });

  it('says when it needs a tuck', () => {
    const game = start('lines/puzzle', {
      rows: 'XXXXXX..XX XXXX....XX XXXX....XX',
      queue: 'O O',
      goal: { kind: 'lines', of: 'all', n: 2, orMore: true },
    });
    expect(bestLines(game)[0].tuckAt).to.equal(1);
  });
});

describe('the marks of a review', function () {
  this.timeout(60_000);
  const MEASURES = {
    blockedWell: readyRows,
    coveredHole: holes,
    leftHole: holes,
    openedHoles: holes,
    buriedHole: blocksOverHoles,
    tooHigh: stackHeight,
    rough: roughness,
    buriedTrigger: chainInReach,
    missedLink: chainInReach,
    extended: chainInReach,
    thirdColumn: roomAtSpawn,
    scattered: bonds,
  };
  const FULLNESS = {
    missedLines: [stackHeight, 12],
    missedPop: [(field) => blocksOf(field).length, 42],
  };

  function check(study, at) {
    const { pages, game } = study;
    const { mark, board } = pages[at];
    const after = (page) => fieldOf(game, boardAfter(study, page));
    const sizeOf = (page) => Math.max(steered(study, page).lines, steered(study, page).links);
    const first = childrenOf(pages, parentOf(pages, at)).find(
      (index) => pages[index].mark?.grade === 'bot',
    );
    const [measure, before] = [MEASURES[mark.reason], fieldOf(game, board)];
    if (mark.grade === 'bot') {
      const done = [at, ...pagesAhead(pages, at)].map((index) => steered(study, pages[index]));
      expect(done).to.have.length(mark.clear.moves);
      if (mark.clear.result.lines + mark.clear.result.links > 0)
        expect(mark.clear.result).to.include(done.at(-1));
      return;
    }
    expect(mark.after).to.equal(measure ? measure(after(pages[at])) : sizeOf(pages[at]));
    if (measure) expect(mark.before).to.equal(measure(before));
    if (mark.grade !== 'good')
      expect(mark.best).to.equal(measure ? measure(after(pages[first])) : sizeOf(pages[first]));
    const [fullness, least] = FULLNESS[mark.reason] ?? [];
    if (fullness) expect(mark.before).to.equal(fullness(before)).and.be.at.least(least);
    if (mark.reason.endsWith('Hole')) {
      expect(
        mark.cells.map(({ x, y }) => cellAt(landedField(study, pages[at]), x, y)).join(''),
      ).to.match(/^\.+$/);
    }
  }

  for (const name of ['lines/marathon', 'lines/dig', 'chains/endless']) {
    it(`have numbers that are true of their boards, and lines that end as they say: ${name}`, () => {
      const property = fc.property(
        fc.nat(9999),
        fc.integer({ min: 2, max: 5 }),
        (seed, slipEvery) => {
          const study = reviewed(sloppyGame(setupOf(name, { seed }), 30, slipEvery));
          const marked = study.pages.flatMap(({ mark }, at) => (mark ? at : []));
          expect(marked).not.to.be.empty;
          for (const at of marked) check(study, at);
        },
      );
      fc.assert(property, { seed: 18, numRuns: 4, endOnFailure: true });
    });
  }
});

describe('the order of a chain', () => {
  function numbered(rows) {
    const field = makeField(6, 13, words(rows));
    const { numbers, trigger } = popOrder(field, STANDARD_CHAINS);
    const shown = field.map((row, y) =>
      [...row]
        .map((kind, x) => numbers.find((each) => each.x === x && each.y === y)?.link ?? kind)
        .join(''),
    );
    return [rowsOf(shown).join(' '), trigger];
  }

  it('is shown where the blobs are before they fall, with the trigger', () => {
    expect(numbered('.GBY.. .RGB.. .RGB.. .RGBO.')).to.eql([
      '.23Y.. .123.. .123.. 11233.',
      [{ x: 0, y: 0, kind: 'R' }],
    ]);
  });

  it('has no trigger where the field pops by itself', () => {
    expect(numbered('R..... ...... .G.... .RG... .RG... .RG...')).to.eql([
      '1..... ...... .2.... .12... .12... .12...',
      [],
    ]);
  });
});
