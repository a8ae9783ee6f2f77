import { describe, it } from 'node:test';
import { expect } from 'chai';
import { ticksOf } from '../../../../src/engine/game.ts';
import { Playback } from '../../../../src/engine/history/playback.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { play, record } from '../../../support/play.ts';

function watch(mode, pieces) {
  const recording = record(mode, { seed: 5 });
  for (let i = 0; i < pieces; i++) play(recording, `${i % 4} best`);
  const playback = new Playback(recording.replay, 0);
  const survey = playback.survey();
  let step;
  do step = survey.next();
  while (!step.done);
  return { recording, playback, ending: step.value };
}

describe('Playback', () => {
  for (const mode of ['lines/marathon', 'chains/endless']) {
    it(`works out the result of ${mode} by playing it, and plays to it tick by tick`, () => {
      const { recording, playback, ending } = watch(mode, 30);
      expect(ending).to.deep.equal(recording.game);
      while (!playback.isAtEnd) playback.tick(() => {});
      expect(playback.game).to.deep.equal(recording.game);
    });
  }

  it('steps by piece both ways, even where pieces share a tick', () => {
    const { playback } = watch('lines/zen', 8);
    const seen = [1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1].map((direction) => {
      playback.step(direction);
      return playback.game.players[0].pieces;
    });
    expect(seen).to.deep.equal([1, 2, 3, 4, 5, 4, 3, 2, 1, 0, 0]);
  });

  it('seeks back and forth to the state that playing from the start gives', () => {
    const { playback } = watch('chains/endless', 80);
    const whole = new Playback(playback.replay, 0);
    const states = new Map([3000, 17, 1500, 1001].map((tick) => [tick, null]));
    while (ticksOf(whole.game) < 3000) {
      whole.tick(() => {});
      if (states.has(ticksOf(whole.game)))
        states.set(ticksOf(whole.game), structuredClone(whole.game));
    }
    for (const [tick, state] of states) {
      playback.seek({ tick, logLength: 0 });
      expect(playback.game).to.deep.equal(state);
    }
  });

  it('ends where the game does, not where the replay claims to', () => {
    const recording = record('lines/sprint');
    play(recording, 'drop*30');
    const playback = new Playback({ ...recording.replay, ticks: 1e6 }, 0);
    Array.from(playback.survey());
    expect(playback.end.tick)
      .to.equal(ticksOf(playOut(recording.replay)))
      .and.equal(0);
  });
});
