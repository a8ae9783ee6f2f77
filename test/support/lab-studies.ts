import { expect } from 'chai';
import { keyOfBlocks, rowsOf } from '../../src/engine/field.ts';
import { playOut } from '../../src/engine/history/replay.ts';
import { studyOfGame } from '../../src/features/lab/game-study.ts';
import { steering } from '../../src/features/lab/page-replay.ts';
import { boardAfter } from '../../src/features/lab/position.ts';
import { markedStudy } from '../../src/features/lab/review/marked-study.ts';
import { finished } from './finished.ts';
import { reviewOf } from './review-games.ts';

export const studyOfRecording = ({ replay }, more = {}) =>
  finished(studyOfGame({ replay, seat: 0, ...more }));

export const reviewed = (recording) =>
  markedStudy(studyOfRecording(recording), reviewOf(recording));

/** Steers the page's piece by real actions, as Run does, and gives what that cleared or set off. */
export function steered(study, page) {
  const done = { lines: 0, spin: 'none', links: 0, allClear: false };
  const { players } = playOut(steering(study, page), (event) => {
    if (event.type === 'clear')
      Object.assign(done, { lines: event.clear.lines, spin: event.clear.spin });
    if (event.type === 'link') done.links = event.link.number;
    if (event.type === 'allClear') done.allClear = true;
    if (event.type === 'lock' && study.game === 'lines')
      expect(keyOfBlocks(event.blocks)).to.equal(keyOfBlocks(page.piece));
  });
  expect(rowsOf(players[0].field)).to.eql(boardAfter(study, page).rows);
  return done;
}
