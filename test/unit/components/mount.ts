import { EngineController } from '../../../src/components/engine-controller.ts';
import { play, record } from '../../support/play.ts';
import { makeHost } from '../host.ts';

const nextFrame = () => new Promise(requestAnimationFrame);

/** Waits for rendering, layout and the drawing that follows them. */
export async function settled(element) {
  await element.updateComplete;
  await nextFrame();
  await nextFrame();
}

/** An engine with a game loaded, once `script` has been played in it. */
export function engineWith(name, choices, script = '') {
  const engine = new EngineController(makeHost());
  const recording = record(name, choices);
  play(recording, script);
  engine.runner.pausesOnStall = false;
  engine.runner.load(recording);
  return engine;
}

export function pixelsOf(element) {
  const canvas = element.shadowRoot.querySelector('canvas');
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  pen.drawImage(canvas, 0, 0);
  return pen.getImageData(0, 0, canvas.width, canvas.height).data;
}

const mounted = [];

export async function mount(tag, engine, properties) {
  const element = Object.assign(document.createElement(tag), { engine }, properties);
  element.style.cssText = 'width: 203px; height: 407px';
  mounted.push(document.body.appendChild(element));
  await settled(element);
  return element;
}

afterEach(() => {
  for (const element of mounted.splice(0)) {
    element.engine.hostDisconnected();
    element.remove();
  }
});
