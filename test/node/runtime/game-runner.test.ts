import { describe, it } from 'node:test';
import { expect } from 'chai';
import { ticksOf } from '../../../src/engine/game.ts';
import { GameRunner } from '../../../src/runtime/game-runner.ts';
import { record } from '../../support/play.ts';

/** A started runner, and a way to bring its clock to so many ms after the start. */
function started(name, countdownMs = 0) {
  const runner = new GameRunner();
  runner.load(record(name, { level: 9 }));
  runner.start(0, countdownMs);
  return { runner, reach: (ms) => runner.advanceTo(ms) };
}

describe('GameRunner', () => {
  for (const name of ['lines/marathon', 'chains/endless']) {
    it(`plays the same game of ${name} at 30 to 144 Hz`, () => {
      const actions = ['left', 'cw', 'left', 'drop', 'right', 'right', 'down', 'ccw', 'right'];
      const presses = Array.from({ length: 40 }, (_, i) => [7 + i * 130.3, actions[i % 9]]);
      const [first, ...others] = [30, 60, 90, 120, 144].map((hertz) => {
        const { runner, reach } = started(name);
        const frames = Array.from({ length: 6 * hertz }, (_, i) => [(i * 1000) / hertz]);
        for (const [time, action] of [...frames, ...presses, [6005]].sort(([a], [b]) => a - b)) {
          reach(time);
          if (action) runner.act(0, action);
        }
        return runner.game;
      });
      expect(ticksOf(first)).to.equal(360);
      expect(first.players[0].pieces).to.be.above(2);
      for (const game of others) expect(game).to.deep.equal(first);
    });
  }

  it('makes up for a short stall, and pauses after a long one', () => {
    const { runner, reach } = started('lines/marathon');
    reach(505);
    expect([runner.status, ticksOf(runner.game)]).to.deep.equal(['playing', 30]);
    reach(3000);
    expect([runner.status, ticksOf(runner.game)]).to.deep.equal(['paused', 30]);
  });

  it('only loses the time of a long stall where nobody is steering', () => {
    const { runner, reach } = started('lines/marathon');
    runner.pausesOnStall = false;
    reach(3000);
    expect([runner.status, ticksOf(runner.game)]).to.deep.equal(['playing', 1]);
  });

  it('sits out a stall in a countdown or in zen, without racing afterwards', () => {
    for (const { runner, reach } of [started('lines/marathon', 1500), started('lines/zen')]) {
      reach(4000);
      expect([runner.status, ticksOf(runner.game)]).to.deep.equal(['playing', 1]);
    }
  });

  it('neither ticks nor acts during a countdown or a pause', () => {
    const { runner, reach } = started('lines/marathon', 500);
    reach(499);
    expect([runner.status, runner.act(0, 'left')]).to.deep.equal(['ready', false]);
    reach(520);
    expect([runner.status, runner.act(0, 'left')]).to.deep.equal(['playing', true]);
    runner.pause();
    reach(1000);
    expect([ticksOf(runner.game), runner.act(0, 'left')]).to.deep.equal([1, false]);
  });

  it('lets any source play any seat, until it is detached', () => {
    const runner = new GameRunner();
    runner.load(record('lines/versus', { rival: 'lines' }));
    const once = (action, left = 1) => ({
      play: (_, seat) => left-- > 0 && runner.act(seat, action),
    });
    runner.attach(1, once('left'));
    runner.attach(0, once('drop'))();
    runner.attach(0, once('hold'));
    runner.start(0);
    runner.advanceTo(100);
    const kinds = runner.recording.logs.map((log) => [...log.entries()].map(({ kind }) => kind));
    expect(kinds).to.eql([['hold'], ['left']]);
  });

  it('tells a subscriber of events once their step is complete, until it unsubscribes', () => {
    const { runner } = started('lines/zen');
    const heard = [];
    const unsubscribe = runner.subscribe({
      event: ({ type }) => heard.push(`${type} ${runner.game.players[0].pieces}`),
    });
    runner.act(0, 'drop');
    unsubscribe();
    runner.act(0, 'drop');
    expect(heard).to.deep.equal(['drop 1', 'lock 1', 'spawn 1']);
  });
});
