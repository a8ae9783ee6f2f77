import { expect } from 'chai';
import { emptyBoard } from '../../../src/engine/board.ts';
import { TICK_MS } from '../../../src/engine/time.ts';
import { DEFAULT_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { CELL, usePad, useRig } from './rig.ts';

const board = { ...emptyBoard('lines'), queue: ['T', 'T', 'T'] };

/** A touch that moves by so many cells in so many ms, and lifts. */
function swipe(rig, across, down, ms) {
  const at = (share) => [200 + across * CELL * share, 20 + down * CELL * share, start + ms * share];
  const start = rig.now;
  rig.pointer('down', at(0));
  for (let step = 1; step <= 20; step++) rig.pointer('move', at(step / 20));
  rig.pointer('up', at(1));
}

const tap = (rig) => swipe(rig, 0, 0, 40);
const flick = (rig) => swipe(rig, 0, 4, 50);
const wait = (rig, ticks) => rig.runTo(rig.now + ticks * TICK_MS);

for (const mode of ['retro', 'arcade']) {
  describe(`the controls of ${mode}`, () => {
    const make = useRig();
    const pad = usePad();
    const start = (more = {}) => {
      const rig = make({ mode, level: 0, board, ...more });
      wait(rig, 1.5);
      return Object.assign(rig, { x: rig.player.piece.x, y: rig.player.piece.y });
    };

    it('give true presses and releases, and leave the repeat to the rules', () => {
      const rig = start({ handling: { das: 0, arr: 0 } });
      rig.key('down', 'ArrowLeft', rig.now);
      rig.key('up', 'ArrowLeft', rig.now + 14 * TICK_MS);
      rig.input.press('cw', rig.now);
      rig.input.release('cw', rig.now + 3 * TICK_MS);
      pad.hold(DEFAULT_SETTINGS.gamepad.right[0]);
      rig.input.pollGamepad(rig.now);
      pad.hold();
      rig.input.pollGamepad(rig.now + TICK_MS);
      pad.hold(DEFAULT_SETTINGS.gamepad.right[0]);
      rig.input.pollGamepad(rig.now + TICK_MS);
      expect(rig.log).to.eql([
        [1, '+left'],
        [15, '-left'],
        [15, '+cw'],
        [18, '-cw'],
        [19, '+right'],
      ]);
      expect(rig.player.piece).to.include({ x: rig.x - 1, facing: 1 });
    });

    it('lose no press that is shorter than a tick', () => {
      const rig = start();
      for (const code of ['ArrowLeft', 'ArrowLeft', 'KeyX']) rig.tapKey(code, rig.now);
      wait(rig, 5);
      expect(rig.player.piece).to.include({ x: rig.x - 2, facing: 1 });
      expect(rig.input.isBusy).to.be.false;
    });

    it('make a new press of a second key for the same button', () => {
      const rig = start();
      for (const code of ['KeyX', 'ArrowUp']) rig.key('down', code, rig.now + 2 * TICK_MS);
      wait(rig, 3);
      expect(rig.player.piece.facing).to.equal(2);
    });

    it('ignore what the rules lack', () => {
      const rig = start();
      for (const code of ['Space', 'KeyC', 'KeyA']) rig.tapKey(code, rig.now);
      swipe(rig, 0, -3, 200);
      expect([rig.log, rig.uses]).to.eql([[], []]);
    });

    it('let go of a key that came up in a pause, and take one that is held through a countdown', () => {
      const rig = start();
      rig.key('down', 'ArrowLeft', rig.now);
      wait(rig, 2);
      rig.isLive = false;
      rig.key('up', 'ArrowLeft', rig.now);
      Object.assign(rig, { isLive: true, isCountingDown: true });
      rig.key('down', 'ArrowRight', rig.now);
      expect(rig.actions).to.eql(['+left']);
      rig.endCountdown(rig.now);
      expect(rig.actions).to.eql(['+left', '-left', '+right']);
    });

    it('turn a quick drag into a press at every other tick, and lose no column', () => {
      const rig = start();
      swipe(rig, -3, 0, 10);
      wait(rig, 8);
      expect(rig.log.filter(([, step]) => step === '+left').map(([tick]) => tick)).to.eql([
        1, 3, 5,
      ]);
      expect(rig.player.piece.x).to.equal(rig.x - 3);
    });

    it('lower the piece by a row for each cell of a drag', () => {
      const rig = start();
      swipe(rig, 0, 5, 600);
      wait(rig, 6);
      expect(rig.player.piece.y).to.equal(rig.y - 5);
      expect(rig.input.isBusy).to.be.false;
    });

    it('leave a piece that is dragged to the floor free to slide, until a new drag locks it', () => {
      const rig = start();
      swipe(rig, 0, 21, 1400);
      swipe(rig, 2, 0, 100);
      wait(rig, 4);
      expect(rig.player.piece.x).to.equal(rig.x + 2);
      expect(rig.player.piece.y).to.be.below(3);
      swipe(rig, 0, 1.2, 200);
      wait(rig, 4);
      expect(rig.player.pieces).to.equal(1);
    });

    it('keep a drag that begins between pieces, and not one that was steering the last', () => {
      for (const isNew of [true, false]) {
        const rig = start();
        rig.pointer('down', [200, 100, rig.now]);
        rig.pointer('move', [200 - CELL, 100, rig.now + 20]);
        if (isNew) rig.pointer('up', [200 - CELL, 100, rig.now + 20]);
        rig.runUntil(() => rig.player.pieces === 1);
        if (isNew) swipe(rig, -2, 0, 60);
        else rig.pointer('move', [200 - 3 * CELL, 100, rig.now + 60]);
        rig.runUntil(() => rig.player.piece);
        wait(rig, 6);
        expect(rig.player.piece.x).to.equal(rig.x - (isNew ? 2 : 0));
      }
    });

    it('finish a move before a flick drops the piece, and leave the next piece alone', () => {
      const rig = start();
      tap(rig);
      swipe(rig, 3, 0, 10);
      flick(rig);
      rig.runUntil(() => rig.player.pieces === 1 && rig.player.piece);
      expect(rig.player.field[0].indexOf('T')).to.equal(rig.x + 3);
      expect(rig.player.field[2]).to.include('T');
      expect(rig.ticks).to.be.below(70);
      wait(rig, 20);
      expect(rig.player.piece).to.include({ x: rig.x, y: rig.y, facing: 0 });
    });

    it('keep what follows a flick for the next piece, but no second flick', () => {
      const rig = start();
      flick(rig);
      swipe(rig, -2, 0, 60);
      tap(rig);
      flick(rig);
      rig.runUntil(() => rig.player.pieces === 1 && rig.player.piece);
      wait(rig, 20);
      expect(rig.player.field[0].indexOf('T')).to.equal(rig.x);
      expect(rig.player.piece).to.include({ x: rig.x - 2, y: rig.y, facing: 1 });
    });
  });
}
