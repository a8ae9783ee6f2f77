import { describe, it } from 'node:test';
import { expect } from 'chai';
import { outcomeOf } from '../../../../src/engine/game.ts';
import { Log } from '../../../../src/engine/history/log.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { SPAWNS_KEPT, UndoHistory } from '../../../../src/engine/history/undo.ts';
import { finished } from '../../../support/finished.ts';
import { ofType, play, playerOf, record, words } from '../../../support/play.ts';

const stateOf = ({ game, logs }) => structuredClone({ game, bytes: logs[0].bytes() });
const histories = new WeakMap();
const historyOf = (recording) => histories.get(recording);

function withUndo(recording) {
  histories.set(recording, new UndoHistory(recording));
  return recording;
}

const undoable = (name, choices) => withUndo(record(name, choices));
const rebuilt = ({ game, logs }) =>
  withUndo(new Recording(structuredClone(game), [new Log(logs[0].bytes())]));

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
    expect(finished(historyOf(recording).undo())).to.be.true;
    expectState(recording, spawn);
    expect(historyOf(recording).redo()).to.be.true;
    expectState(recording, now);
  }
}

describe('A recording with undo', () => {
  it('logs the actions that changed something, at their ticks', () => {
    const recording = undoable('lines/sprint', { queue: 'O' });
    play(recording, 'left*9 20 hold hold');
    const entries = [...recording.logs[0].entries()].map(({ tick, kind }) => `${tick}:${kind}`);
    expect(entries).to.eql(words('0:left 0:left 0:left 0:left 20:hold'));
  });

  it('offers no undo before the first lock', () => {
    const zen = undoable('lines/zen');
    play(zen, 'left hold');
    const history = historyOf(zen);
    expect([history.canUndo, finished(history.undo()), history.redo()]).to.eql([
      false,
      false,
      false,
    ]);
  });

  for (const name of ['lines/zen', 'chains/zen']) {
    it(`undoes ${name} to the start and redoes it all, beyond the spawns it keeps`, () => {
      const original = undoable(name);
      const states = statesOver(original, '3 best', 2 * SPAWNS_KEPT + 5);
      for (const recording of [rebuilt(original), original]) {
        for (const state of states.toReversed().slice(1)) {
          finished(historyOf(recording).undo());
          expect(JSON.stringify(stateOf(recording))).to.equal(JSON.stringify(state));
        }
        expect(historyOf(recording).canUndo).to.be.false;
        while (historyOf(recording).canRedo) historyOf(recording).redo();
        expectState(recording, states.at(-1));
      }
    });

    it(`undoes and redoes a loss in ${name}`, () => {
      const recording = undoable(name);
      let spawn;
      while (!outcomeOf(recording.game, 0)) [spawn] = statesOver(recording, '2 drop next', 1);
      expectRoundTrip(recording, spawn);
    });

    it(`keeps the redo in ${name} while a piece moves, and drops it at a lock`, () => {
      const recording = undoable(name);
      const [first, second] = statesOver(recording, '5 left drop next', 1);
      play(recording, 'right 30 cw');
      finished(historyOf(recording).undo());
      expectState(recording, first);
      play(recording, 'right 50 hold');
      historyOf(recording).redo();
      expectState(recording, second);
      finished(historyOf(recording).undo());
      play(recording, 'drop');
      expect(historyOf(recording).canRedo).to.be.false;
    });
  }

  it('plays the whole log once after a resume, and never again however far it goes back', () => {
    const original = undoable('lines/zen');
    for (let piece = 0; piece < 5 * SPAWNS_KEPT; piece++) play(original, 'cw*4 best');
    const history = historyOf(rebuilt(original));
    const breaks = Array.from({ length: 3 * SPAWNS_KEPT }, () => [...history.undo()].length);
    expect(breaks[0]).to.be.above(1);
    expect(Math.max(...breaks.slice(1))).to.equal(0);
    expect(playerOf(history.recording).pieces).to.equal(2 * SPAWNS_KEPT);
  });

  for (const name of ['lines/zen', 'chains/zen']) {
    it(`passes over a thousand idle hours of ${name} in one step`, () => {
      const recording = undoable(name);
      const [start] = statesOver(recording, '', 1);
      playerOf(recording).tick = 215_999_000;
      play(recording, 'drop next');
      const resumed = rebuilt(recording);
      expect(playOut(resumed.replay)).to.eql(recording.game);
      expect([...historyOf(resumed).undo()]).to.eql([]);
      expectState(resumed, start);
    });
  }

  it('undoes in the middle of a chain, and redoes to the same tick', () => {
    const recording = undoable('chains/zen', { queue: 'BB RG', rows: 'G..... RG.... RR.G..' });
    const [, spawn] = statesOver(recording, 'right*3 drop next', 1);
    expect(ofType(play(recording, 'drop 40'), 'link')).to.have.length(1);
    expectRoundTrip(recording, spawn);
    play(recording, 'next');
    expect(playerOf(recording).counts.chain).to.equal(2);
  });

  it('undoes no further than the first pair on a board that had to settle', () => {
    const recording = undoable('chains/zen', { rows: 'R..... ......' });
    const [, spawn] = statesOver(recording, 'next', 1);
    play(recording, 'drop next');
    expectRoundTrip(recording, spawn);
  });

  it('undoes a hold together with its move', () => {
    const recording = undoable('lines/zen');
    const [spawn] = statesOver(recording, 'hold left drop', 1);
    expectRoundTrip(recording, spawn);
  });

  for (const before of ['', 'drop']) {
    it(`undoes just the hold that lost, ${before ? 'after a lock' : 'on the first piece'}`, () => {
      const recording = undoable('lines/zen', {
        queue: 'O O',
        hold: 'I',
        rows: '......X... '.repeat(21),
      });
      const [, spawn] = statesOver(recording, before, 1);
      play(recording, '4 hold');
      expect(outcomeOf(recording.game, 0)).to.equal('lost');
      expectRoundTrip(recording, spawn);
    });
  }
});
