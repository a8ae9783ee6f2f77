import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Gesture } from '../../../src/input/gesture.ts';

/** A finger that travels in straight legs, sampled at `hz`, over cells of 30 px. */
function touch({ hz = 60, column = 30, refuses = () => false } = {}) {
  const sent = [];
  const fresh = [];
  let at = { x: 200, y: 200, time: 0 };
  const target = {
    scale: () => ({ cell: 30, column }),
    send(action, _time, isFresh) {
      if (isFresh) fresh.push(action);
      return !refuses(action) && sent.push(action) > 0;
    },
  };
  const gesture = new Gesture(target, at, 'cw');
  const finger = {
    gesture,
    sent,
    fresh,
    go(dx, dy, ms) {
      const steps = Math.ceil((ms * hz) / 1000);
      for (let step = 0; step < steps; step++) {
        at = { x: at.x + dx / steps, y: at.y + dy / steps, time: at.time + ms / steps };
        gesture.move(at);
      }
      return finger;
    },
    lift() {
      gesture.lift(at);
      return sent.join(' ');
    },
  };
  return finger;
}

const withoutDowns = (text) => text.replaceAll('down ', '');

for (const hz of [30, 60, 120, 240]) {
  describe(`a touch sampled at ${hz} Hz`, () => {
    const trace = (...legs) => legs.reduce((finger, leg) => finger.go(...leg), touch({ hz }));
    const read = (...legs) => trace(...legs).lift();

    it('turns on a tap, but not on a long press or a small drag', () => {
      expect(read([4, 5, 100])).to.equal('cw');
      expect(read([0, 0, 260])).to.equal('');
      expect(read([12, 0, 50], [-12, 0, 50])).to.equal('');
    });

    it('moves a column a cell, before the finger lifts', () => {
      expect(trace([90, 10, 300]).sent).to.eql(['right', 'right', 'right']);
      expect(read([-65, 0, 2000], [40, 0, 200])).to.equal('left left right');
    });

    it('lowers a row a cell on a slow drag, and never drops', () => {
      expect(read([5, 120, 600])).to.equal('down down down down');
    });

    it('drops on a flick', () => {
      expect(withoutDowns(read([0, 100, 80]))).to.equal('drop');
      expect(withoutDowns(read([0, 0, 900], [0, 100, 80]))).to.equal('drop');
    });

    it('does not drop on a flick that is short, or that stops before lifting', () => {
      expect(read([0, 40, 30])).to.equal('down');
      expect(read([0, 100, 60], [0, 0, 100])).to.equal('down down down');
    });

    it('keeps the column when the thumb drifts or curls during a flick', () => {
      expect(withoutDowns(read([70, 160, 120]))).to.equal('drop');
      expect(withoutDowns(read([10, 140, 70], [35, 15, 20]))).to.equal('drop');
    });

    it('slides and then flicks in one touch, even from the brink of the next column', () => {
      expect(withoutDowns(read([89, 0, 120], [30, 110, 80]))).to.equal('right right drop');
    });

    it('lowers and then tucks in one touch', () => {
      expect(read([0, 65, 400], [-42, 0, 200])).to.equal('down down left');
    });

    it('holds once on a swipe up of two cells', () => {
      expect(read([0, -50, 100])).to.equal('');
      expect(read([10, -200, 200])).to.equal('hold');
    });

    it('can steer but not drop or hold once its piece has locked', () => {
      const finger = trace([0, 35, 200]);
      finger.gesture.pieceLocked();
      finger.go(0, -90, 200).go(45, 0, 200).go(0, 150, 80);
      expect(finger.lift()).to.equal('down right');
    });

    it('turns back from a wall within a cell, however far it pushed', () => {
      for (const push of [200, 209, 229]) {
        const finger = touch({ hz, refuses: (action) => action === 'right' });
        expect(finger.go(push, 0, 400).go(-31, 0, 100).lift()).to.equal('left');
      }
    });

    it('follows the sensitivity, without taking a tap for a move', () => {
      expect(touch({ hz, column: 15 }).go(45, 0, 200).lift()).to.equal('right right right');
      expect(touch({ hz, column: 6 }).go(8, 0, 100).lift()).to.equal('cw');
    });

    it('counts a drag once a direction, and a flick as a drop alone', () => {
      const finger = trace([95, 0, 200], [-70, 0, 200], [0, 150, 90]);
      finger.lift();
      expect(finger.fresh).to.eql(['right', 'left', 'drop']);
    });
  });
}
