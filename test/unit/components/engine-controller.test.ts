import { expect } from 'chai';
import { EngineController } from '../../../src/components/engine-controller.ts';
import { record } from '../play.ts';

const engines = [];

/** A started engine, and a way to bring its clock to so many ms after the start. */
function started(name, countdownMs = 0) {
  const engine = new EngineController({ addController() {}, requestUpdate() {} });
  engines.push(engine);
  engine.load(record(name, { level: 9 }));
  engine.start(countdownMs);
  const zero = engine.now;
  return { engine, reach: (ms) => engine.catchUp(zero + ms) };
}

describe('EngineController', () => {
  afterEach(() => engines.splice(0).forEach((engine) => engine.hostDisconnected()));

  for (const name of ['lines/marathon', 'chains/endless']) {
    it(`plays the same game of ${name} at 30 to 144 Hz`, () => {
      const actions = ['left', 'cw', 'left', 'drop', 'right', 'right', 'down', 'ccw', 'right'];
      const presses = Array.from({ length: 40 }, (_, i) => [7 + i * 130.3, actions[i % 9]]);
      const [first, ...others] = [30, 60, 90, 120, 144].map((hertz) => {
        const { engine, reach } = started(name);
        const frames = Array.from({ length: 6 * hertz }, (_, i) => [(i * 1000) / hertz]);
        for (const [time, action] of [...frames, ...presses, [6005]].sort(([a], [b]) => a - b)) {
          reach(time);
          if (action) engine.act(action);
        }
        return engine.game;
      });
      expect(first.tick).to.equal(360);
      expect(first.players[0].pieces).to.be.above(2);
      for (const game of others) expect(game).to.deep.equal(first);
    });
  }

  it('makes up for a short stall, and pauses after a long one', () => {
    const { engine, reach } = started('lines/marathon');
    reach(505);
    expect([engine.status, engine.game.tick]).to.deep.equal(['playing', 30]);
    reach(3000);
    expect([engine.status, engine.game.tick]).to.deep.equal(['paused', 30]);
  });

  it('only loses the time of a long stall where nobody is steering', () => {
    const { engine, reach } = started('lines/marathon');
    engine.pausesOnStall = false;
    reach(3000);
    expect([engine.status, engine.game.tick]).to.deep.equal(['playing', 1]);
  });

  it('sits out a stall in a countdown or in zen, without racing afterwards', () => {
    for (const { engine, reach } of [started('lines/marathon', 1500), started('lines/zen')]) {
      reach(4000);
      expect([engine.status, engine.game.tick]).to.deep.equal(['playing', 1]);
    }
  });

  it('neither ticks nor acts during a countdown or a pause', () => {
    const { engine, reach } = started('lines/marathon', 500);
    reach(499);
    expect([engine.status, engine.act('left')]).to.deep.equal(['ready', false]);
    reach(520);
    expect([engine.status, engine.act('left')]).to.deep.equal(['playing', true]);
    engine.pause();
    reach(1000);
    expect([engine.game.tick, engine.act('left')]).to.deep.equal([1, false]);
  });

  it('tells a subscriber of events once their step is complete, until it unsubscribes', () => {
    const { engine } = started('lines/zen');
    const heard = [];
    const unsubscribe = engine.subscribe({
      event: ({ type }) => heard.push(`${type} ${engine.game.players[0].pieces}`),
    });
    engine.act('drop');
    unsubscribe();
    engine.act('drop');
    expect(heard).to.deep.equal(['drop 1', 'lock 1', 'spawn 1']);
  });
});
