import { expect } from 'chai';
import '../../../src/components/game-board.ts';
import { engineWith, mount, settled } from './mount.ts';

const canvasOf = (board) => board.shadowRoot.querySelector('canvas');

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
      () => Array.from({ length: 30 }, () => engine.act('drop')),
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
    const clear = context.clearRect.bind(context);
    let draws = 0;
    context.clearRect = (...box) => (draws++, clear(...box));
    await settled(board);
    expect(draws).to.equal(0);
    engine.act('left');
    engine.act('left');
    await settled(board);
    await settled(board);
    expect(draws).to.equal(1);
  });
});
