import { expect } from 'chai';
import { seatBot } from '../../../src/features/versus/bot-controller.ts';
import { EngineController } from '../../../src/components/engine-controller.ts';
import { InputController } from '../../../src/input/input-controller.ts';
import { startGame } from '../../../src/engine/game.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { TICK_MS } from '../../../src/engine/time.ts';
import { Tutor } from '../../../src/features/train/tutor.ts';
import { play, record, setupOf } from '../play.ts';

const realTimeout = window.setTimeout;
const realNow = performance.now;
const realFrame = window.requestAnimationFrame;

describe('the sleeping clock', () => {
  const controllers = [];
  const host = Object.assign(document.createElement('div'), {
    addController: (controller) => controllers.push(controller),
    requestUpdate() {},
  });
  let engine, now, sleepMs, frame;

  /** Draws the frame that is due, if any, and tells how long the clock then means to sleep. */
  function sleep() {
    const due = frame;
    frame = undefined;
    due?.(now);
    return frame ? 0 : sleepMs;
  }

  function begin(name, script = '', choices = {}) {
    const recording = record(name, choices);
    play(recording, script);
    engine.load(recording);
    engine.start();
    sleep();
  }

  beforeEach(() => {
    [now, frame] = [1000, undefined];
    performance.now = () => now;
    window.setTimeout = (_, ms) => ((sleepMs = ms), 0);
    window.requestAnimationFrame = (callback) => ((frame = callback), -1);
    engine = new EngineController(host);
  });

  afterEach(() => {
    engine.pause();
    Object.assign(window, { setTimeout: realTimeout, requestAnimationFrame: realFrame });
    performance.now = realNow;
    for (const controller of controllers.splice(0)) controller.hostDisconnected();
  });

  it('sleeps as long as it may while nothing is due', () => {
    begin('lines/marathon');
    expect(sleep()).to.equal(300);
  });

  it('wakes for the piece’s next fall', () => {
    begin('chains/endless', '42');
    expect(sleep()).to.be.closeTo(100, 1);
  });

  it('wakes for the next pair', () => {
    begin('chains/endless', 'drop 10');
    expect(sleep()).to.be.closeTo(100, 1);
  });

  it('wakes when time is up', () => {
    begin('lines/ultra');
    engine.game.tick = 7197;
    engine.replan();
    expect(sleep()).to.be.closeTo(50, 1);
  });

  it('wakes for a held direction as soon as the opposite one is let go', () => {
    const { input } = new InputController(host, engine, { cellSize: () => 30 });
    begin('lines/zen');
    input.press('left', now);
    engine.catchUp((now += 180));
    input.press('right', now);
    expect(sleep()).to.be.within(100, 167);
    input.release('right', now);
    expect(sleep()).to.be.below(33);
  });

  it('sleeps four ticks at most while a bot thinks, and wakes for its move', () => {
    const rival = { game: 'chains', level: 5 };
    seatBot(host, engine);
    engine.load(new Recording(startGame({ ...setupOf('lines/versus'), rival })));
    engine.start();
    const sleeps = [0, 8, 1, 1].map((ticks) => {
      engine.catchUp((now += ticks * TICK_MS + 0.01));
      engine.replan();
      return sleep();
    });
    expect(sleeps, 'it thinks for ten ticks').to.deep.equal([67, 34, 17, 17]);
  });

  it('wakes at every tick while a solution is shown', async () => {
    const tutor = new Tutor(host, engine);
    begin('lines/zen', '', { queue: 'O' });
    await tutor.show(engine.game, [{ hold: false, blocks: [], spin: 'none' }]);
    expect(sleep()).to.be.below(18);
  });
});
