import { expect } from 'chai';
import { buttonLabel, keyLabel, loadKeyLabels } from '../../../src/input/key-labels.ts';

describe('labels', () => {
  const useKeyboard = (value) =>
    Object.defineProperty(navigator, 'keyboard', { value, configurable: true });
  afterEach(() => delete navigator.keyboard);

  it('name keys readably', () => {
    const codes = 'KeyZ Digit1 ArrowLeft Space ShiftLeft ShiftRight Escape Numpad4 F10'.split(' ');
    expect(codes.map(keyLabel).join()).to.equal('Z,1,←,Space,Shift,Right Shift,Esc,Numpad 4,F10');
  });

  it("follow the player's layout", async () => {
    useKeyboard({
      getLayoutMap: async () =>
        new Map([
          ['KeyZ', 'y'],
          ['Minus', 'ß'],
        ]),
    });
    expect(['KeyZ', 'Minus', 'Space'].map(await loadKeyLabels())).to.eql(['Y', 'ß', 'Space']);
  });

  it('fall back where the layout is missing or refused', async () => {
    for (const keyboard of [undefined, {}, { getLayoutMap: () => Promise.reject(new Error()) }]) {
      useKeyboard(keyboard);
      expect((await loadKeyLabels())('KeyZ')).to.equal('Z');
    }
  });

  it('name gamepad buttons, and number the rest', () => {
    expect([0, 9, 14, 20].map(buttonLabel)).to.eql(['A', 'Start', '←', '#20']);
  });
});
