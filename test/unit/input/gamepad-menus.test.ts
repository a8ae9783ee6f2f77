import { expect } from 'chai';
import { nextGamepadButton, steerMenusByGamepad } from '../../../src/input/gamepad-menus.ts';
import { DPAD } from '../../../src/input/pad-axes.ts';
import { until, usePad } from './rig.ts';

describe('a gamepad in menus', () => {
  const pad = usePad();
  let isPlaying, holder, root, clicks;

  async function hold(...buttons) {
    pad.hold(...buttons);
    const { reads } = pad;
    await until(() => pad.reads > reads);
  }

  async function press(button) {
    await hold();
    await hold(button);
    await hold();
    return root.activeElement?.id;
  }

  before(() => steerMenusByGamepad(() => isPlaying));

  beforeEach(() => {
    isPlaying = false;
    clicks = [];
    holder = document.body.appendChild(document.createElement('div'));
    root = holder.attachShadow({ mode: 'open' });
    root.innerHTML = `
      <style>main { display: grid; grid-template-columns: 150px 150px; gap: 8px }</style>
      <main>
        <button id="a">a</button><button id="b">b</button>
        <button disabled>c</button><button hidden data-start></button>
        <button id="d" data-start>d</button>
        <input id="range" type="range" step="5" value="50">
        <select id="list"><option>x<option disabled>y<option>z</select>
      </main>
      <dialog><button id="yes">yes</button><button id="no">no</button></dialog>`;
    root.addEventListener('click', ({ target }) => clicks.push(target.id));
    window.dispatchEvent(new Event('gamepadconnected'));
  });

  afterEach(() => holder.remove());

  it('moves a visible focus by position, past what is disabled', async () => {
    const visited = [];
    for (const way of ['down', 'right', 'down', 'down', 'up', 'up', 'left', 'up']) {
      visited.push(await press(DPAD[way]));
    }
    expect(visited).to.eql(['a', 'b', 'd', 'list', 'd', 'b', 'a', 'a']);
    expect(getComputedStyle(root.activeElement).outlineStyle).to.equal('auto');
  });

  it('changes a slider and a list', async () => {
    const heard = [];
    for (const type of ['input', 'change']) {
      root.addEventListener(type, ({ target }) => heard.push(`${type} ${target.value}`));
    }
    root.getElementById('range').focus();
    await press(DPAD.left);
    root.getElementById('list').focus();
    await press(DPAD.right);
    await press(DPAD.right);
    expect(heard).to.eql(['input 45', 'change 45', 'input z', 'change z']);
  });

  it('clicks what has the focus, and what starts the game', async () => {
    root.getElementById('b').focus();
    await press(0);
    await press(9);
    expect(clicks).to.eql(['b', 'd']);
  });

  it('stays inside a modal dialog, and closes it unless that is refused', async () => {
    const dialog = root.querySelector('dialog');
    dialog.showModal();
    expect([await press(DPAD.right), await press(DPAD.up)]).to.eql(['no', 'no']);
    dialog.addEventListener('cancel', (event) => event.preventDefault(), { once: true });
    await press(9);
    await press(1);
    expect([dialog.open, clicks]).to.eql([true, []]);
    await press(1);
    expect(dialog.open).to.equal(false);
  });

  it('goes back a screen', async () => {
    history.pushState(null, '', '#/');
    history.pushState(null, '', '#/settings');
    await press(1);
    await until(() => location.hash !== '#/settings');
    expect(location.hash).to.equal('#/');
  });

  it('ignores a button that was down when play stopped', async () => {
    await hold();
    isPlaying = true;
    await hold(9);
    isPlaying = false;
    await hold(9);
    await hold(9);
    expect(clicks).to.eql([]);
  });

  it('hands the next button to a control that is capturing, and does nothing else', async () => {
    const button = root.getElementById('a');
    button.toggleAttribute('data-capturing');
    button.focus();
    pad.hold(3);
    const next = nextGamepadButton(new AbortController().signal);
    pad.hold(0, 3);
    expect(await next).to.equal(0);
    await press(0);
    expect(clicks).to.eql([]);
  });

  it('stops waiting for a button when told to', async () => {
    const waiting = new AbortController();
    const next = nextGamepadButton(waiting.signal).catch(({ name }) => name);
    waiting.abort();
    expect(await next).to.equal('AbortError');
  });
});
