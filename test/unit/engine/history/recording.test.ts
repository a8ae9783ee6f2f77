import { expect } from 'chai';
import { Log } from '../../../../src/engine/history/log.ts';
import { Recording, SPAWNS_KEPT } from '../../../../src/engine/history/recording.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { ofType, play, playerOf, record, words } from '../../play.ts';

const stateOf = ({ game, log }) => structuredClone({ game, bytes: log.bytes() });
const rebuilt = ({ game, log }) => new Recording(structuredClone(game), new Log(log.bytes()));

function expectState(recording, state) {
  expect(stateOf(recording)).to.eql(state);
  expect(playOut(recording.replay)).to.eql(recording.game);
}

/** Plays the script `count` times, and returns the state before each and after the last. */
function statesOver(recording, script, count) {
  const states = [stateOf(recording)];
  for (let i = 0; i < count; i++) {
    play(recording, script);
    states.push(stateOf(recording));
  }
  return states;
}

/** Undo leads to `spawn`, and redo back again, in the recording and in one rebuilt from a save. */
function expectRoundTrip(original, spawn) {
  const now = stateOf(original);
  for (const recording of [rebuilt(original), original]) {
    expect(recording.undo()).to.be.true;
    expectState(recording, spawn);
    expect(recording.redo()).to.be.true;
    expectState(recording, now);
  }
}

describe('A recording', () => {
  it('logs the actions that changed something, at their ticks', () => {
    const recording = record('lines/sprint', { queue: 'O' });
    play(recording, 'left*9 20 hold hold');
    const entries = [...recording.log.entries()].map(({ tick, action }) => `${tick}:${action}`);
    expect(entries).to.eql(words('0:left 0:left 0:left 0:left 20:hold'));
  });

  it('offers no undo outside zen, or before the first lock', () => {
    const [sprint, zen] = [record('lines/sprint'), record('lines/zen')];
    play(sprint, 'drop');
    play(zen, 'left hold');
    for (const each of [sprint, zen])
      expect([each.canUndo, each.undo(), each.redo()]).to.eql([false, false, false]);
  });

  for (const name of ['lines/zen', 'chains/zen']) {
    it(`undoes ${name} to the start and redoes it all, beyond the spawns it keeps`, () => {
      const original = record(name);
      const states = statesOver(original, '3 best', 2 * SPAWNS_KEPT + 5);
      for (const recording of [rebuilt(original), original]) {
        for (const state of states.toReversed().slice(1)) {
          recording.undo();
          expect(JSON.stringify(stateOf(recording))).to.equal(JSON.stringify(state));
        }
        expect(recording.canUndo).to.be.false;
        while (recording.canRedo) recording.redo();
        expectState(recording, states.at(-1));
      }
    });

    it(`undoes and redoes a loss in ${name}`, () => {
      const recording = record(name);
      let spawn;
      while (!recording.game.outcome) [spawn] = statesOver(recording, '2 drop next', 1);
      expectRoundTrip(recording, spawn);
    });

    it(`keeps the redo in ${name} while a piece moves, and drops it at a lock`, () => {
      const recording = record(name);
      const [first, second] = statesOver(recording, '5 left drop next', 1);
      play(recording, 'right 30 cw');
      recording.undo();
      expectState(recording, first);
      play(recording, 'right 50 hold');
      recording.redo();
      expectState(recording, second);
      recording.undo();
      play(recording, 'drop');
      expect(recording.canRedo).to.be.false;
    });
  }

  it('undoes in the middle of a chain, and redoes to the same tick', () => {
    const recording = record('chains/zen', { queue: 'BB RG', rows: 'G..... RG.... RR.G..' });
    const [, spawn] = statesOver(recording, 'right*3 drop next', 1);
    expect(ofType(play(recording, 'drop 40'), 'link')).to.have.length(1);
    expectRoundTrip(recording, spawn);
    play(recording, 'next');
    expect(playerOf(recording).counts.chain).to.equal(2);
  });

  it('undoes no further than the first pair on a board that had to settle', () => {
    const recording = record('chains/zen', { rows: 'R..... ......' });
    const [, spawn] = statesOver(recording, 'next', 1);
    play(recording, 'drop next');
    expectRoundTrip(recording, spawn);
  });

  it('undoes a hold together with its move', () => {
    const recording = record('lines/zen');
    const [spawn] = statesOver(recording, 'hold left drop', 1);
    expectRoundTrip(recording, spawn);
  });

  for (const before of ['', 'drop']) {
    it(`undoes just the hold that lost, ${before ? 'after a lock' : 'on the first piece'}`, () => {
      const recording = record('lines/zen', {
        queue: 'O O',
        hold: 'I',
        rows: '......X... '.repeat(21),
      });
      const [, spawn] = statesOver(recording, before, 1);
      play(recording, '4 hold');
      expect(recording.game.outcome).to.equal('lost');
      expectRoundTrip(recording, spawn);
    });
  }
});
