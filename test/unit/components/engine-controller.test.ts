import { expect } from 'chai';
import { EngineController } from '../../../src/components/engine-controller.ts';
import '../../../src/components/next-piece.ts';
import { ticksOf } from '../../../src/engine/game.ts';
import { TICK_MS } from '../../../src/engine/time.ts';
import { record } from '../../support/play.ts';
import { makeHost } from '../host.ts';

describe('EngineController', () => {
  const real = { setTimeout, setInterval, clearTimeout, requestAnimationFrame };
  const realNow = performance.now;
  let engine, now, timers, frames, wakes;

  /** Lets time pass as a browser would, and tells how many frames were drawn in it. */
  function pass(ticks) {
    let drawn = 0;
    for (let i = 0; i < ticks; i++) {
      now += TICK_MS + 0.001;
      for (const [id, { callback, at }] of [...timers]) {
        if (at > now + 1) continue;
        if (at) timers.delete(id);
        wakes++;
        callback();
      }
      for (const frame of frames.splice(0)) drawn += (frame(now), 1);
    }
    return drawn;
  }

  beforeEach(() => {
    [now, timers, frames, wakes] = [1000, new Map(), [], 0];
    let ids = 0;
    performance.now = () => now;
    window.setTimeout = (callback, ms) => (timers.set(++ids, { callback, at: now + ms }), ids);
    window.setInterval = (callback) => (timers.set(++ids, { callback, at: 0 }), ids);
    window.clearTimeout = (id) => timers.delete(id);
    window.requestAnimationFrame = (callback) => -frames.push(callback);
    engine = new EngineController(makeHost());
    engine.runner.load(record('chains/endless'));
  });

  afterEach(() => {
    engine.hostDisconnected();
    Object.assign(window, real);
    performance.now = realNow;
  });

  it('has one timer while live, and none otherwise', () => {
    expect(timers.size).to.equal(0);
    engine.start(500);
    pass(45);
    expect([engine.status, ticksOf(engine.game), timers.size]).to.eql(['playing', 15, 1]);
    engine.pause();
    expect(timers.size).to.equal(0);
  });

  for (const name of ['chains/endless', 'lines/marathon', 'lines/classic', 'lines/ultra']) {
    it(`sleeps through most ticks of ${name}, and wakes for each that shows something`, () => {
      engine.runner.load(record(name));
      const began = now;
      const lateness = [];
      engine.subscribe({ event: (_event, _seat, time) => lateness.push(now - time) });
      engine.start();
      pass(3000);
      expect(engine.game.players[0].pieces).to.be.above(1);
      expect(Math.max(...lateness)).to.be.below(TICK_MS);
      expect(wakes).to.be.below((now - began) / TICK_MS / 5);
    });
  }

  it('loses no time to a pause that comes while it sleeps', () => {
    engine.start();
    pass(10);
    engine.pause();
    expect([wakes, ticksOf(engine.game)]).to.eql([0, 10]);
  });

  it('wakes at each tick for a source or a subscriber that does not say it can wait', () => {
    engine.start();
    const unsubscribe = engine.subscribe({ poll() {} });
    pass(10);
    unsubscribe();
    engine.runner.attach(0, { play() {} });
    for (let ticks = 11; ticks < 20; ticks++)
      expect((pass(1), ticksOf(engine.game))).to.equal(ticks);
  });

  it('asks for a frame only when something has changed', () => {
    engine.start();
    expect(pass(47), 'for the start').to.equal(1);
    expect(pass(1), 'for the pair’s first fall').to.equal(1);
    engine.runner.act(0, 'left');
    engine.runner.act(0, 'left');
    expect(pass(10), 'for two moves').to.equal(1);
  });

  it('is found through context by the elements inside its host', () => {
    const host = makeHost();
    const provider = new EngineController(host);
    provider.runner.load(record('lines/zen', { queue: 'T I O S Z J' }));
    const next = document.body.appendChild(host).appendChild(document.createElement('next-piece'));
    host.remove();
    expect(next.text).to.equal('I O S Z J');
  });
});
