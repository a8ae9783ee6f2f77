import { describe, it } from 'node:test';
import { expect } from 'chai';
import { agreesWith, markedStudy } from '../../../../src/features/lab/review/marked-study.ts';
import { withChild } from '../../../../src/features/lab/tree.ts';
import { studyOfRecording } from '../../../support/lab-studies.ts';
import { setupOf } from '../../../support/play.ts';
import { reviewOf, sloppyGame } from '../../../support/review-games.ts';

describe('a study that an earlier search has marked', () => {
  const recording = sloppyGame(setupOf('lines/marathon'), 20, 2);
  const [game, review] = [studyOfRecording(recording), reviewOf(recording)];
  const marked = markedStudy(game, review);
  const clean = {
    ...review,
    verdicts: review.verdicts.map(({ number }) => ({ number, value: 1 })),
  };
  const lines = marked.pages.flatMap(({ mark }, at) => (mark?.grade === 'bot' ? at : []));

  it('comes to the same as one that is marked afresh', () => {
    expect(lines.length).to.be.above(1);
    expect([agreesWith(marked, review), agreesWith(marked, clean)]).to.eql([true, false]);
    expect(markedStudy(marked, clean)).to.eql(markedStudy(game, clean));
    expect(markedStudy(markedStudy(game, clean), review)).to.eql(marked);
  });

  it('keeps what the player has written and added, even in the bot’s lines', () => {
    const [first, second] = lines;
    const written = marked.pages.with(first, { ...marked.pages[first], comment: 'Why?' });
    const drawing = { ...game.pages[0], comment: 'Mine' };
    const { pages } = markedStudy({ ...marked, ...withChild(written, second, drawing) }, clean);
    expect(pages.flatMap(({ comment }) => comment || [])).to.eql(['Why?', 'Mine']);
    expect(pages.filter(({ mark }) => mark)).to.eql([]);
  });
});
