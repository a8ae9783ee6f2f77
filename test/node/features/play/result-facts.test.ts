import { describe, it } from 'node:test';
import { expect } from 'chai';
import {
  beats,
  challengeAddress,
  courseOf,
  figuresOf,
  isNewBest,
  splitsOf,
} from '../../../../src/features/play/result-facts.ts';
import { parseRoute } from '../../../../src/formats/links/route.ts';
import { recordOf } from '../../../../src/formats/stored/record.ts';
import { sectionGap } from '../../../../src/runtime/statistics.ts';
import { describeNextMedal } from '../../../../src/widgets/medals.ts';
import { labelled, play, playerOf, playToEnd, record } from '../../../support/play.ts';
import { newSave } from '../../../support/sample-saves.ts';

const ended = (name, more) => ({ ...recordOf(newSave(name), 1, 0), ...more });
const counts = { ...ended('lines/sprint').counts, lines: 1 };
const scored = (score) => ended('lines/marathon', { score, counts });
const raced = (ticks, outcome = 'finished') => ended('lines/sprint', { ticks, outcome, counts });

function course(recording, name = 'lines/marathon') {
  const work = courseOf(labelled(name, recording));
  for (let breaks = 0; ; breaks++) {
    const { done, value } = work.next();
    if (done) return { values: value, breaks };
  }
}

describe('a result', () => {
  it('compares each section of Arcade with the same one of the best game', () => {
    const variant = { ...ended('lines/arcade').variant, options: { start: 700 } };
    const [game, best] = [
      [3000, 5000, 9000],
      [2800, 5100],
    ].map((sections) =>
      ended('lines/arcade', { variant, grading: { combo: 1, sections, isOnPace: false } }),
    );
    expect(splitsOf(game, best)).to.eql([
      { name: '800', ticks: 3000, before: 2800 },
      { name: '900', ticks: 2000, before: 2300 },
      { name: '999', ticks: 4000, before: undefined },
    ]);
    expect(sectionGap(best.grading, game.grading)).to.equal(300);
    expect(sectionGap(game.grading, best.grading)).to.be.null;
  });

  it('gives Retro’s time by the console’s clock', () => {
    expect(figuresOf(ended('lines/retro', { ticks: 36_060 }))).to.deep.include(['Time', '10:00']);
  });

  it('beats a lower score or a longer time, but not a tie', () => {
    expect([99, 100, 101].map((target) => beats(scored(100), target))).to.eql([true, false, false]);
    expect([99, 100, 101].map((target) => beats(raced(100), target))).to.eql([false, false, true]);
  });

  it('is a new best if it is the first or better, unless it is nothing or does not rank', () => {
    expect([scored(1), raced(900)].map((first) => isNewBest(first))).to.eql([true, true]);
    expect([scored(0), raced(9, 'lost')].map((first) => isNewBest(first))).to.eql([false, false]);
    expect(isNewBest(scored(5), scored(4))).to.equal(true);
    expect(isNewBest(scored(5), scored(5))).to.equal(false);
    expect(isNewBest(raced(9, 'lost'), raced(900))).to.equal(false);
  });

  it('is no new best if nothing was cleared', () => {
    const idle = ['lines/marathon', 'lines/survival', 'chains/endless'].map((name) =>
      ended(name, { score: 300, ticks: 900 }),
    );
    expect(idle.map((each) => isNewBest(each))).to.eql([false, false, false]);
  });

  it('says that a medal takes a cleared line, and is beaten by any game that has one', () => {
    const idle = ended('lines/survival', { ticks: 1210, outcome: 'lost' });
    const played = { ...idle, ticks: 900, counts };
    expect([idle, played].map((best) => describeNextMedal(best.variant, best))).to.eql([
      'Bronze at 0:20, with a line cleared',
      'Bronze at 0:20',
    ]);
    expect(isNewBest(played, idle)).to.equal(true);
  });

  it('is shared with its seed and options, and as the one to beat if it ranks', () => {
    const challengeOf = (each) => parseRoute(challengeAddress(each)).challenge;
    const save = newSave('chains/endless', 'a', { seed: 42, level: 3, colours: 5 });
    expect(challengeOf({ ...recordOf(save, 1, 0), score: 880 })).to.deep.equal({
      seed: 42,
      options: { level: 3, colours: 5 },
      beat: 880,
    });
    expect(challengeOf(raced(900)).beat).to.equal(900);
    expect(challengeOf(raced(900, 'lost')).beat).to.equal(null);
  });

  it('has the figures of its game and mode', () => {
    const race = { ...raced(2400), pieces: 100, presses: 325, faults: 7 };
    expect(Object.fromEntries(figuresOf(race))).to.include({
      'Pieces/s': '2.50',
      'Keys/piece': '3.25',
      'Finesse faults': '7',
      Quads: '0',
    });
    expect(Object.fromEntries(figuresOf(ended('chains/endless')))).to.deep.equal({
      Time: '0:00',
      Pieces: '0',
      'Pieces/s': '0.00',
      'Longest chain': '0',
      Popped: '0',
      'All clears': '0',
    });
  });
});

describe('the course of a game', () => {
  it('rises when the points were scored', () => {
    const recording = record('lines/zen');
    play(recording, '4050 drop 3950');
    const { score } = playerOf(recording);
    expect(course(recording).values).to.eql([...Array(41).fill(0), ...Array(40).fill(score)]);
  });

  it('counts lines in a race', () => {
    const recording = record('lines/sprint');
    playToEnd(recording, '10 best');
    const { values } = course(recording, 'lines/sprint');
    expect([values[0], values.at(-1)]).to.deep.equal([0, playerOf(recording).counts.lines]);
    expect(values[40]).to.be.within(15, 25);
  });

  it('has as many points for no time as for hours, and takes breaks in a long game', () => {
    const [instant, long] = [record('lines/marathon'), record('lines/zen')];
    playToEnd(instant, 'drop');
    play(long, 'cw 1 '.repeat(2500) + '500000');
    expect(course(instant).values).to.have.length(81);
    expect(course(instant).values.at(-1)).to.equal(playerOf(instant).score);
    expect(course(long).values).to.have.length(81);
    expect(course(long).breaks).to.equal(5);
  });
});
