import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { boardOf } from '../../../../src/engine/game.ts';
import { UndoHistory } from '../../../../src/engine/history/undo.ts';
import { pageName } from '../../../../src/features/lab/move-names.ts';
import { boardAfter, isMove, piecesFrom } from '../../../../src/features/lab/position.ts';
import { outlineOf, pagesAhead } from '../../../../src/features/lab/tree.ts';
import { finished } from '../../../support/finished.ts';
import { studyOfRecording } from '../../../support/lab-studies.ts';
import { play, playToEnd, record } from '../../../support/play.ts';

const listOf = (study) =>
  outlineOf(study.pages).map(
    ({ at, indent }) => '>'.repeat(indent) + pageName(study, study.pages[at]),
  );

describe('a game as a study', () => {
  const games = [
    ['lines/marathon'],
    ['lines/classic'],
    ['lines/dig', { preset: 'league' }],
    ['lines/custom', { width: 6, previews: 0 }],
    ['lines/zen', { queue: 'T T T T T T T T', hold: 'I' }],
    ['chains/wide'],
    ['chains/endless', { colours: 3 }],
    ['chains/custom', { pop: 3, randomiser: 1 }],
  ];
  for (const [name, choices] of games) {
    it(`has the position and the pieces to come after each move: ${name} ${JSON.stringify(choices ?? '')}`, () => {
      const recording = record(name, choices);
      const seen = Array.from({ length: 9 }, (_, move) => {
        play(recording, move % 3 === 1 ? 'hold best' : 'best');
        return boardOf(recording.game, 0);
      });
      const study = studyOfRecording(recording);
      const ends = study.pages
        .filter((page, at) => at > 0 && !study.pages[at + 1]?.change)
        .slice(0, 8);
      ends.forEach((page, move) => {
        const { queue, ...board } = boardAfter(study, page);
        expect(seen[move]).to.deep.include(board);
        expect(queue.slice(0, seen[move].queue.length)).to.eql(seen[move].queue);
      });
    });
  }

  it('keeps its colours and rules', () => {
    const study = studyOfRecording(record('chains/endless', { colours: 3 }));
    expect(study.options).to.eql({ colours: 3 });
    expect(new Set(piecesFrom(study, study.pages[0].dealer, 100).join('')).size).to.equal(3);
    expect(studyOfRecording(record('lines/classic')).options).to.eql({ rules: 2, holding: 0 });
  });

  it('has a new field for each round of a match', () => {
    const recording = record('lines/versus');
    playToEnd(recording, 'drop 1');
    const study = studyOfRecording(recording);
    expect(study.pages.flatMap(({ change }) => change ?? [])).to.eql(['newRound']);
    expect(study.pages.filter((page) => isMove(study, page))).to.have.length(
      recording.game.players[0].pieces,
    );
  });
});

describe('the branches that undo leaves', () => {
  function played(name, script, choices) {
    const [recording, cuts] = [record(name, choices), []];
    const history = new UndoHistory(recording, cuts);
    const fields = new Set();
    for (const step of script) {
      if (step === 'undo') finished(history.undo());
      else if (step === 'redo') history.redo();
      else play(recording, `${step} next`);
      fields.add(boardOf(recording.game, 0).rows.join());
    }
    return { study: studyOfRecording(recording, { cuts }), fields, recording };
  }

  it('stand beside the moves that replaced them', () => {
    const script = [
      'drop',
      'left*4 drop',
      'left*2 drop',
      'undo',
      'right*2 drop',
      'undo',
      'undo',
      'right*4 drop',
    ];
    const { study } = played('lines/zen', script, { queue: 'O O O O' });
    expect(listOf(study)).to.eql(['Start', 'O 5–6', 'O 9–10', '>O 1–2', '>O 7–8', '>>O 3–4']);
  });

  for (const name of ['lines/zen', 'chains/zen']) {
    it(`hold every position that was reached in ${name}, and no other`, () => {
      const step = fc.constantFrom(
        'undo',
        'undo',
        'redo',
        'left',
        'left*3 drop',
        'right*3 drop',
        'cw right drop',
        'hold left drop',
      );
      const property = fc.property(fc.array(step, { maxLength: 16, size: 'max' }), (script) => {
        const { study, fields, recording } = played(name, script);
        const shown = study.pages.map((page) => boardAfter(study, page).rows.join());
        expect(new Set(shown)).to.eql(fields.add(''));
        expect(pagesAhead(study.pages, 0).length).to.be.at.least(recording.game.players[0].pieces);
      });
      fc.assert(property, { seed: 18, numRuns: 60 });
    });
  }
});
