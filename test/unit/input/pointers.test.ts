import { expect } from 'chai';
import { CELL, useRig } from './rig.ts';

function tap(rig, x, init) {
  rig.pointer('down', [x, 100, rig.now], init);
  rig.pointer('up', [x, 100, rig.now + 50], init);
}

describe('pointers', () => {
  const start = useRig();

  it('turn by the half of the surface that is tapped', () => {
    for (const [settings, actions] of [
      [{}, ['ccw', 'cw']],
      [{ swapTapSides: true }, ['cw', 'ccw']],
      [{ oneHanded: 'left' }, ['cw', 'cw']],
      [{ oneHanded: 'right', swapTapSides: true }, ['ccw', 'ccw']],
    ]) {
      const rig = start(settings);
      tap(rig, 190);
      tap(rig, 210);
      expect(rig.actions).to.eql(actions);
    }
  });

  it('hold on a tap of the hold box, and leave buttons and the right mouse button alone', () => {
    const rig = start();
    rig.surface.innerHTML = '<p data-tap="hold"></p><button></button>';
    for (const target of rig.surface.children) tap(rig, 10, { target });
    tap(rig, 10, { button: 2 });
    expect(rig.uses).to.eql(['touch hold']);
  });

  it('work on a surface that is itself in a dialog', () => {
    const rig = start();
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.append(rig.surface);
    dialog.show();
    tap(rig, 300);
    dialog.remove();
    expect(rig.actions).to.eql(['cw']);
  });

  it('let a second finger tap during a drag', () => {
    const rig = start();
    rig.pointer('down', [100, 100, 0]);
    rig.pointer('move', [100 + CELL, 100, 50]);
    tap(rig, 300, { pointerId: 2 });
    rig.pointer('move', [100 + 2 * CELL, 100, 200]);
    expect(rig.actions).to.eql(['right', 'cw', 'right']);
  });

  it('turn nothing with the tap that resumes', () => {
    const rig = start();
    rig.isLive = false;
    rig.pointer('down', [300, 100, 0]);
    rig.isLive = true;
    rig.pointer('up', [300, 100, 50]);
    expect(rig.actions).to.eql([]);
  });

  it('land a drifting flick on the ghost that was showing', () => {
    const rig = start();
    const { ghost } = rig.view;
    rig.pointer('down', [100, 100, 0]);
    for (let step = 1; step <= 5; step++) {
      rig.pointer('move', [100 + step * step * 3, 100 + step * 40, step * 16]);
    }
    rig.pointer('up', [175, 300, 85]);
    expect(ghost.map(({ x, y }) => rig.view.field[y][x])).to.eql(ghost.map(({ kind }) => kind));
  });

  it('never lock a pair by dragging it down', () => {
    const rig = start({ game: 'chains' });
    rig.pointer('down', [100, 0, 0]);
    for (let step = 1; step <= 60; step++) rig.pointer('move', [100, step * 10, step * 30]);
    expect(rig.view.piece).to.have.deep.members(rig.view.ghost);
    expect(rig.player.pieces).to.equal(0);
  });

  it('drop nothing, and interrupt, when a flick is cancelled or the phone turns', () => {
    for (const disturb of [
      (rig) => rig.pointer('cancel', [0, 0, 45]),
      () => screen.orientation.dispatchEvent(new Event('change')),
    ]) {
      const rig = start();
      rig.pointer('down', [100, 100, 0]);
      rig.pointer('move', [100, 200, 40]);
      disturb(rig);
      rig.pointer('up', [100, 220, 50]);
      expect([rig.player.pieces, rig.interruptions]).to.eql([0, 1]);
    }
  });

  it('interrupt when the phone turns in a browser without screen.orientation', () => {
    Object.defineProperty(screen, 'orientation', { value: undefined, configurable: true });
    try {
      const rig = start();
      dispatchEvent(new Event('orientationchange'));
      expect(rig.interruptions).to.equal(1);
    } finally {
      delete screen.orientation;
    }
  });

  it('bring up no menu, selection or zoom in play, and leave buttons their touches', () => {
    const rig = start();
    const isStopped = (type, target) =>
      rig.dispatch(new TouchEvent(type, { bubbles: true, cancelable: true }), 0, target)
        .defaultPrevented;
    const types = ['contextmenu', 'selectstart', 'touchstart', 'touchend'];
    const button = rig.surface.appendChild(document.createElement('button'));
    expect(types.filter((type) => isStopped(type))).to.eql(types);
    expect(types.filter((type) => isStopped(type, button))).to.eql(['contextmenu', 'selectstart']);
    rig.isLive = false;
    expect(types.filter((type) => isStopped(type))).to.eql([]);
  });
});
