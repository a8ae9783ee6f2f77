import { describe, it } from 'node:test';
import { expect } from 'chai';
import { startGame } from '../../../src/engine/game.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { courseOfMatch } from '../../../src/runtime/match-course.ts';
import { ticksInPlay } from '../../../src/runtime/statistics.ts';
import { finished } from '../../support/finished.ts';
import { play, setupOf } from '../../support/play.ts';

describe('the course of a match', () => {
  const QUAD = ['cw', ...Array(5).fill('right'), 'drop'];
  const wait = (recording, ticks) => play(recording, String(ticks));
  const lose = (recording, seat) => {
    while (recording.act(seat, 'drop'));
    wait(recording, 1);
  };

  it('tells what each seat made, sent, cancelled and received in each round', () => {
    const setup = setupOf('lines/versus', {
      rival: 'lines',
      rows: 'JJJJJJJJJ. '.repeat(9),
      queue: 'I I',
    });
    const { seats } = setup;
    seats[1].board = { ...seats[0].board, rows: ['JJJJJJJJJ.', 'JJJJJJJJJ.'] };
    const played = new Recording(startGame(setup));
    for (const action of QUAD) played.act(0, action);
    wait(played, 10);
    // A double cancels one of the four rows, and the next lock lets the rest rise.
    for (const action of QUAD) played.act(1, action);
    wait(played, 49);
    lose(played, 1);
    expect(ticksInPlay(played.game, 0)).to.equal(60);
    wait(played, 210 + 29);
    lose(played, 1);
    expect(ticksInPlay(played.game, 0)).to.equal(90);

    const { rounds, attack, height } = finished(courseOfMatch(played.replay));
    expect(rounds.map(({ ticks }) => ticks)).to.eql([60, 30]);
    expect(rounds[0].seats[0]).to.include({
      hasWon: true,
      pieces: 1,
      attack: 4,
      sent: 4,
      cancelled: 0,
      received: 0,
    });
    expect(rounds[0].seats[1]).to.include({
      hasWon: false,
      attack: 1,
      sent: 0,
      cancelled: 1,
      received: 3,
    });
    expect(rounds[1].seats[0]).to.include({
      hasWon: true,
      pieces: 0,
      attack: 0,
      sent: 0,
      cancelled: 0,
      received: 0,
    });
    expect(attack.map((values) => values.at(-1))).to.eql([4, 1]);
    expect(height[1].at(-1)).to.be.above(19);
  });
});
