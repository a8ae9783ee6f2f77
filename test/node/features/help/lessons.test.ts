import { describe, it } from 'node:test';
import { expect } from 'chai';
import { RULE_SETS } from '../../../../src/catalogue/shared-options.ts';
import { blocksOf, rowsOf } from '../../../../src/engine/field.ts';
import { SPECS } from '../../../../src/engine/specs.ts';
import { LESSONS, VARIANTS } from '../../../../src/features/help/lessons.ts';
import { cellsOf, ofType, play, playerOf, start } from '../../../support/play.ts';

/** The piece of each lesson, and the presses that take it to its ghost. */
const MOVES = {
  row: ['T', 'half left'],
  quad: ['I', 'cw right*4'],
  spin: ['T', 'cw sink cw'],
  pop: ['RR', 'left'],
  chain: ['RB', ''],
  stairs: ['RR', 'right*2'],
  league: ['S', 'cw left sink cw'],
  combo: ['O', 'right'],
  retro: ['I', 'cw right*4'],
  arcade: ['T', 'half right*4'],
  rush: ['RR', 'right*2'],
};

const widened = (frame, game, mode) =>
  mode === 'combo'
    ? frame
    : frame.replace(/[^/]+/g, (row) => row.padEnd(SPECS[game].widths.initial, '.'));

const lessons = Object.entries(LESSONS).flatMap(([game, list]) =>
  [...list, ...VARIANTS[game]].map(({ name, frames, tryIn }) => ({
    game,
    name,
    preset: RULE_SETS[tryIn?.options?.rules ?? 0],
    frames: frames.map((frame) => widened(frame, game, tryIn?.mode)),
  })),
);

/** Plays a lesson's move, and notes the stack as each later link begins and at the end. */
function playLesson(lessonName) {
  const { game: name, frames, preset } = lessons.find((each) => each.name === lessonName);
  const [queue, presses] = MOVES[lessonName];
  const rows = frames[0].replace(/[a-z]/g, '.').replaceAll('/', ' ');
  const game = start(`${name}/zen`, { rows, queue, preset });
  const stack = () => rowsOf(playerOf(game).field).join('/');
  const events = play(game, `${presses} drop`);
  const stacks = [];
  while (!playerOf(game).piece) {
    const latest = play(game, '1');
    if (ofType(latest, 'link').some(({ link }) => link.number > 1)) stacks.push(stack());
    events.push(...latest);
  }
  return { events, stacks: [...stacks, stack()] };
}

const clearOf = (name) => ofType(playLesson(name).events, 'clear')[0];
const linksOf = (name) => ofType(playLesson(name).events, 'link').map(({ link }) => link);

describe('the pictures of How to play', () => {
  for (const { name, frames } of lessons) {
    it(`show a move that can be played, and what it leaves, in "${name}"`, () => {
      const { events, stacks } = playLesson(name);
      const ghost = blocksOf(frames[0].split('/').reverse()).filter(({ kind }) =>
        /[a-z]/.test(kind),
      );
      expect(cellsOf(ofType(events, 'lock')[0].blocks)).to.equal(cellsOf(ghost));
      if (frames.length > 1) expect(stacks).to.deep.equal(frames.slice(1));
    });

    it(`start every frame at the left wall, which lines them up, in "${name}"`, () => {
      for (const frame of frames) expect(frame).to.match(/(^|\/)[A-Z]/);
    });
  }

  it('score eight times as much for the quad as for the row', () => {
    expect([clearOf('row').clear.lines, clearOf('quad').clear.lines]).to.deep.equal([1, 4]);
    expect(clearOf('quad').points).to.equal(8 * clearOf('row').points);
  });

  it('score more for the two rows of the spin than for the quad', () => {
    expect(clearOf('spin').clear).to.include({ lines: 2, spin: 'full' });
    expect(clearOf('spin').points).to.be.above(clearOf('quad').points);
  });

  it('spin an S by League rules, and set off as long a chain as Rush begins with', () => {
    expect(clearOf('league').clear).to.include({ lines: 2, spin: 'mini' });
    expect(linksOf('rush')).to.have.length(4);
  });

  it('pop four, then chain for eight times the points, then make four links of the stairs', () => {
    expect(linksOf('pop').map(({ popped }) => popped)).to.deep.equal([4]);
    expect(linksOf('chain').map(({ points }) => points)).to.deep.equal([40, 320]);
    expect(linksOf('stairs')).to.have.length(4);
  });
});
