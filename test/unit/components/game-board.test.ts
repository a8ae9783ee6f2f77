import { expect } from 'chai';
import '../../../src/components/game-board.ts';
import { engineWith, mount, pixelsOf, settled } from './mount.ts';

const canvasOf = (board) => board.shadowRoot.querySelector('canvas');

const differences = (a, b) => a.filter((value, at) => value !== b[at]).length;

describe('<game-board>', () => {
  const ownRatio = Object.getOwnPropertyDescriptor(window, 'devicePixelRatio');
  afterEach(() => Object.defineProperty(window, 'devicePixelRatio', ownRatio));

  it('gives the board as text, with the falling piece in lower case', async () => {
    const engine = engineWith('lines/zen', { rows: 'XXXXXXXXX.', queue: 'T O' }, 'sink');
    const board = await mount('game-board', engine);
    expect(board.text).to.equal('....t.....\n...ttt....\nXXXXXXXXX.');
  });

  it('gives a pair in lower case too', async () => {
    const engine = engineWith('chains/zen', { rows: 'B.....', queue: 'RG' }, 'sink');
    expect((await mount('game-board', engine)).text).to.equal('..g...\nB.r...');
  });

  it('shows the status as an attribute', async () => {
    const engine = engineWith('lines/zen');
    const board = await mount('game-board', engine);
    const seen = [];
    const steps = [
      () => engine.start(1000),
      () => engine.pause(),
      () => engine.start(),
      () => Array.from({ length: 30 }, () => engine.runner.act(0, 'drop')),
    ];
    for (const step of steps) {
      step();
      seen.push(board.getAttribute('status'));
    }
    expect(seen).to.deep.equal(['ready', 'paused', 'playing', 'over']);
  });

  for (const ratio of [1, 1.25, 2, 2.625, 3]) {
    it(`has a canvas pixel for each device pixel at a ratio of ${ratio}`, async () => {
      Object.defineProperty(window, 'devicePixelRatio', { value: ratio, configurable: true });
      const board = await mount('game-board', engineWith('lines/zen'));
      const canvas = canvasOf(board);
      const { width, height } = canvas.getBoundingClientRect();
      expect(width * ratio).to.be.closeTo(canvas.width, 0.1);
      expect(height * ratio).to.be.closeTo(canvas.height, 0.1);
      expect(canvas.width % 10, 'whole pixels to a cell').to.equal(0);
      expect(height).to.be.within(407 - 21, 407);
    });
  }

  it('draws only when something has changed, and once a frame', async () => {
    const engine = engineWith('lines/zen');
    const board = await mount('game-board', engine);
    engine.start();
    await settled(board);
    const context = canvasOf(board).getContext('2d');
    const draw = context.drawImage.bind(context);
    let stamps = 0;
    context.drawImage = (...image) => (stamps++, draw(...image));
    await settled(board);
    expect(stamps).to.equal(0);
    engine.runner.act(0, 'left');
    engine.runner.act(0, 'left');
    await settled(board);
    await settled(board);
    expect(stamps, 'one piece and its ghost').to.equal(8);
  });

  for (const [name, rows, queue] of [
    ['lines/zen', 'XX......X. XXX..XXXX.', 'T I'],
    ['chains/zen', 'B..... RR.GGG', 'RG BB'],
  ]) {
    it(`paints a moving piece in ${name} exactly as it would the whole well`, async () => {
      const engine = engineWith(name, { rows, queue });
      const board = await mount('game-board', engine);
      engine.start();
      for (const action of ['right', 'cw', 'left', 'left', 'down', 'ccw', 'left']) {
        const before = pixelsOf(board);
        engine.runner.act(0, action);
        await settled(board);
        const inPart = pixelsOf(board);
        board.requestUpdate();
        await settled(board);
        expect(differences(inPart, before), action).to.be.above(0);
        expect(differences(inPart, pixelsOf(board)), action).to.equal(0);
      }
    });
  }

  it('paints all again when the browser has lost the canvas', async () => {
    const board = await mount('game-board', engineWith('lines/zen', { rows: 'XXXXXXXXX.' }));
    const before = pixelsOf(board);
    canvasOf(board).getContext('2d').reset();
    canvasOf(board).dispatchEvent(new Event('contextrestored'));
    await settled(board);
    expect(differences(pixelsOf(board), before)).to.equal(0);
  });

  it('keeps a landed blob in sight for as long as the stack takes to settle', async () => {
    const engine = engineWith('chains/zen', { queue: 'RG BB' });
    const board = await mount('game-board', engine);
    engine.runner.speed = () => 0.001;
    engine.start();
    engine.runner.act(0, 'drop');
    await settled(board);
    const squash = [...board.shadowRoot.querySelectorAll('.squash')].find(
      (each) => each.getAnimations().length > 0,
    );
    squash.getAnimations()[0].finish();
    expect(getComputedStyle(squash).opacity).to.equal('1');
  });

  it('takes landed blobs back from their squash in a pause, and when the next pair comes', async () => {
    const engine = engineWith('chains/zen', { queue: 'RG BB' });
    const board = await mount('game-board', engine);
    const squashes = () =>
      [...board.shadowRoot.querySelectorAll('.squash')].flatMap((each) => each.getAnimations());
    engine.runner.speed = () => 0.001;
    engine.start();
    engine.runner.act(0, 'drop');
    await settled(board);
    expect(squashes()).to.have.length(1);
    engine.pause();
    await settled(board);
    expect(squashes(), 'in a pause').to.have.length(0);
    engine.runner.speed = () => 1;
    engine.start();
    while (!engine.runner.control(0)) await settled(board);
    engine.runner.act(0, 'drop');
    while (!engine.runner.control(0)) await settled(board);
    await settled(board);
    const fresh = await mount('game-board', engine);
    expect([squashes().length, differences(pixelsOf(board), pixelsOf(fresh))]).to.eql([0, 0]);
  });
});
