import { expect } from 'chai';
import { changeControls } from '../../../../src/features/settings/control-settings.ts';
import { inputsOfBoth } from '../../../../src/features/together/seat-inputs.ts';
import { DEFAULT_SETTINGS, parseSettings } from '../../../../src/formats/stored/settings.ts';
import { withBinding } from '../../../../src/input/bindings.ts';
import { settings } from '../../../../src/storage/settings.ts';
import { useEmptyStorage } from '../../storage/harness.ts';

const { left, right } = DEFAULT_SETTINGS;
const inPlay = () => inputsOfBoth(document.body, {}).map((input) => input.settings());

describe('the controls of two people', () => {
  useEmptyStorage();
  afterEach(() => settings.change(DEFAULT_SETTINGS));

  it('share no key at first', () => {
    const codes = inPlay().flatMap(({ keys }) => Object.values(keys).flat());
    expect(codes).to.include.members(['KeyW', 'ArrowUp', 'Escape']);
    expect(new Set(codes).size).to.equal(codes.length);
  });

  it('are the defaults in settings that were stored without them', () => {
    const read = parseSettings({ version: 1, keys: { left: ['KeyJ'] } });
    expect(read).to.deep.include({ left, right, pairing: ['lines', 'lines'] });
  });

  it('lose only the stored values that are wrong', () => {
    const read = parseSettings({
      left: { keys: { left: ['<b>'], drop: ['Space'] }, handling: { lines: { das: -1, arr: 0 } } },
      right: 'none',
      pairing: ['chains'],
    });
    expect(read.left.keys).to.eql({ ...left.keys, drop: ['Space'] });
    expect(read.left.handling.lines).to.eql({ ...left.handling.lines, arr: 0 });
    expect(read).to.deep.include({ right, pairing: ['lines', 'lines'] });
  });

  it('change for one seat, and leave the other and solo play alone', () => {
    const handling = { ...right.handling, chains: { das: 50, arr: 0, softDrop: 5 } };
    changeControls({ handling }, 'right');
    expect(settings.value).to.eql({ ...DEFAULT_SETTINGS, right: { ...right, handling } });
    expect(inPlay().map((each) => each.handling)).to.eql([left.handling, handling]);
  });

  it('take no solo binding or one-handed play, and no way to restart', () => {
    changeControls({ keys: withBinding(DEFAULT_SETTINGS.keys, 'drop', 'KeyJ') });
    settings.change({ oneHanded: 'left' });
    const taken = inPlay().map(({ keys, gamepad, oneHanded }) => [
      [...keys.drop, ...keys.restart, ...gamepad.restart],
      oneHanded,
    ]);
    expect(taken).to.eql([
      [['KeyW'], 'off'],
      [['ArrowUp'], 'off'],
    ]);
  });

  it('hear a pause key once, and not at all if a player steers with it', () => {
    const pauseKeys = () => inPlay().flatMap(({ keys }) => keys.pause);
    expect(pauseKeys()).to.eql(['Escape', 'KeyP']);
    changeControls({ keys: withBinding(right.keys, 'hold', 'KeyP') }, 'right');
    expect(pauseKeys()).to.eql(['Escape']);
  });
});
