import { expect } from 'chai';
import { EngineController } from '../../../src/components/engine-controller.ts';
import '../../../src/components/next-piece.ts';
import { ticksOf } from '../../../src/engine/game.ts';
import { TICK_MS } from '../../../src/engine/time.ts';
import { makeHost } from '../host.ts';
import { record } from '../play.ts';

describe('EngineController', () => {
  const real = { setInterval, clearInterval, requestAnimationFrame };
  const realNow = performance.now;
  let engine, now, timers, frames;

  /** Lets time pass as a browser would, and tells how many frames were drawn in it. */
  function pass(ticks) {
    let drawn = 0;
    for (let i = 0; i < ticks; i++) {
      now += TICK_MS + 0.001;
      for (const { callback } of timers.values()) callback();
      for (const frame of frames.splice(0)) drawn += (frame(now), 1);
    }
    return drawn;
  }

  beforeEach(() => {
    [now, timers, frames] = [1000, new Map(), []];
    performance.now = () => now;
    window.setInterval = (callback, ms) => timers.set(timers.size + 1, { callback, ms }).size;
    window.clearInterval = (id) => timers.delete(id);
    window.requestAnimationFrame = (callback) => -frames.push(callback);
    engine = new EngineController(makeHost());
    engine.runner.load(record('chains/endless'));
  });

  afterEach(() => {
    engine.hostDisconnected();
    Object.assign(window, real);
    performance.now = realNow;
  });

  it('runs one timer at the rate of the ticks while live, and none otherwise', () => {
    const periods = () => [...timers.values()].map(({ ms }) => ms);
    expect(periods()).to.eql([]);
    engine.start(500);
    pass(45);
    expect([engine.status, ticksOf(engine.game), periods()]).to.eql(['playing', 15, [TICK_MS]]);
    engine.pause();
    expect(periods()).to.eql([]);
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
