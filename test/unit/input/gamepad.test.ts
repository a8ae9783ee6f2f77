import { expect } from 'chai';
import { usePad, useRig } from './rig.ts';

describe('a gamepad in play', () => {
  const start = useRig();
  const pad = usePad();

  function poll(rig, ...buttons) {
    pad.hold(...buttons);
    rig.runTo(rig.now + 16);
    rig.input.pollGamepad(rig.now);
  }

  it('acts once a press, and repeats a held direction', () => {
    const rig = start();
    poll(rig);
    for (let frame = 0; frame < 12; frame++) poll(rig, 1, 14);
    expect(rig.actions).to.eql(['cw', 'left', 'left']);
    expect(rig.uses).to.eql(['gamepad cw', 'gamepad left']);
  });

  it('steers by a trembling stick as by one press, and never drops by it', () => {
    const rig = start();
    for (const axes of [
      [0, 0],
      [0.7, 0],
      [0.55, 0],
      [0.7, 0],
      [0, -1],
    ]) {
      pad.axes = axes;
      poll(rig);
    }
    expect(rig.actions).to.eql(['right']);
    poll(rig, 12);
    expect(rig.actions).to.eql(['right', 'drop']);
  });

  it('ignores a button that was down when play started or resumed', () => {
    const rig = start();
    poll(rig, 0);
    poll(rig, 0);
    rig.runTo(1000);
    poll(rig, 9);
    expect([rig.actions, rig.commands]).to.eql([[], []]);
    poll(rig);
    poll(rig, 9);
    expect(rig.commands).to.eql(['pause']);
  });

  it('interrupts when it is unplugged', () => {
    const rig = start();
    poll(rig);
    poll(rig, 14);
    window.dispatchEvent(new Event('gamepaddisconnected'));
    rig.runTo(1000);
    expect([rig.actions, rig.interruptions]).to.eql([['left'], 1]);
  });
});
