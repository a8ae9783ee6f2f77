import { expect } from 'chai';
import fc from 'fast-check';
import { deedOf, Flashes } from '../../../src/components/deeds.ts';
import '../../../src/components/game-board.ts';
import { DEFAULT_LOOK } from '../../../src/components/look.ts';
import { freeRoom } from '../../../src/components/render/free-room.ts';
import '../../../src/components/well-backdrop.ts';
import { blocksOf, makeField } from '../../../src/engine/field.ts';
import { engineWith, mount, settled } from './mount.ts';

const clear = (lines, more = {}) =>
  deedOf({
    type: 'clear',
    blocks: [],
    clear: { lines, spin: 'none', combo: 0, backToBack: false, ...more },
  });
const link = (number) => deedOf({ type: 'link', link: { number, groups: [] } });
const count = (length) => Array.from({ length }, (_, at) => at + 1);

function expectRising(deeds) {
  deeds.slice(1).forEach(({ power }, at) => expect(power).to.be.above(deeds[at].power));
}

const WELL = Array(8).fill('XXXXXXXXX.').join(' ') + ' XXXX.XXXXX';
const QUAD = ['cw', 'right', 'right', 'right', 'right', 'drop'];

async function after(actions, name, choices, look) {
  const engine = engineWith(name, choices);
  const board = await mount('game-board', engine, { look: { ...DEFAULT_LOOK, ...look } });
  engine.start();
  for (const action of actions) engine.runner.act(0, action);
  await settled(board);
  return board;
}

const partsOf = (board, selector) => [...board.shadowRoot.querySelectorAll(selector)];
const lightsIn = (board) => partsOf(board, '.light').map(({ classList }) => classList[1]);
const isJolted = (board) =>
  partsOf(board, '.well')[0]
    .getAnimations()
    .some(({ effect }) => effect.getKeyframes()[0].transform);

describe('Deeds', () => {
  it('grow with rows, a spin, a back-to-back, a combo and each link', () => {
    expectRising([...count(4).map((lines) => clear(lines)), clear(4, { backToBack: true })]);
    expectRising([clear(2), clear(2, { spin: 'mini' }), clear(2, { spin: 'full' })]);
    expectRising(count(10).map((combo) => clear(1, { combo })));
    expectRising([...count(25).map(link), deedOf({ type: 'allClear' })]);
  });

  it('give each of fourteen links a colour of its own', () => {
    expect(new Set(count(14).map((number) => link(number).colour)).size).to.equal(14);
  });

  it('never flash more than three times in a second, and flash the greatest of a frame', () => {
    const flashes = new Flashes();
    const times = count(600)
      .map((frame) => frame * 8)
      .filter((time) => {
        for (const deed of [clear(1), clear(4), clear(2)]) flashes.notice(deed);
        return flashes.take(time)?.kind === 'quad';
      });
    expect(times.length).to.be.above(10);
    times.slice(3).forEach((time, at) => expect(time - times[at]).to.be.above(1000));
  });
});

describe('The effects in a well', () => {
  it('differ for a quad, a spin and a back-to-back in a combo', async () => {
    const quad = await after(QUAD, 'lines/zen', { rows: WELL, queue: 'I I' });
    expect(lightsIn(quad)).to.have.members(['rim', 'glow', 'beams']);
    expect(isJolted(quad)).to.equal(true);
    const twice = await after([...QUAD, ...QUAD], 'lines/zen', { rows: WELL, queue: 'I I' });
    expect(lightsIn(twice)).to.include.members(['halo', 'walls', 'rays']);
    const slot = { rows: 'XXXX...... XXX...XXXX XXXX.XXXXX', queue: 'T' };
    const spin = await after(['cw', ...Array(20).fill('down'), 'cw', 'drop'], 'lines/zen', slot);
    expect(lightsIn(spin)).to.have.members(['rim', 'glow', 'swirl']);
  });

  for (const look of [{ still: true }, { calm: true }]) {
    it(`are only a rim of light where the look is ${Object.keys(look)}`, async () => {
      const board = await after(QUAD, 'lines/zen', { rows: WELL, queue: 'I' }, look);
      expect([lightsIn(board), isJolted(board)]).to.eql([['rim'], false]);
    });
  }

  it('leave nothing behind', async () => {
    const board = await after(QUAD, 'lines/zen', { rows: WELL, queue: 'I' });
    await Promise.all(partsOf(board, '.light').map((light) => light.getAnimations()[0].finished));
    await settled(board);
    expect(lightsIn(board)).to.eql([]);
  });
});

describe('A caption', () => {
  it('names an all clear, with the clear that earned it', async () => {
    const board = await after(['drop'], 'lines/zen', {
      rows: 'XXXX..XXXX XXXX..XXXX',
      queue: 'O T',
    });
    expect(partsOf(board, '.caption div').map(({ dataset }) => dataset.text)).to.eql([
      '',
      'All clear',
      'Double\n+1,500',
    ]);
  });

  it('finds room that no block is in', () => {
    const heights = fc.array(fc.integer({ min: 0, max: 13 }), { minLength: 6, maxLength: 6 });
    const property = fc.property(heights, fc.integer({ min: 1, max: 8 }), (tops, size) => {
      const rows = count(13).map((row) => tops.map((top) => (13 - row < top ? 'R' : '.')).join(''));
      const field = makeField(6, 13, rows);
      const { centre, scale } = freeRoom({ field, height: 12 }, { width: size, height: 4 });
      const isUnder = ({ x, y }) =>
        Math.abs(x + 0.5 - centre.x) < (scale * size) / 2 + 0.499 &&
        Math.abs(y + 0.5 - centre.y) < scale * 2 + 0.499;
      expect(blocksOf(field).filter(isUnder)).to.eql([]);
      expect(centre.y + scale * 2).to.be.at.most(13.001);
    });
    fc.assert(property, { seed: 1 });
  });

  for (const [place, rows] of [
    ['above a low stack', 3],
    ['outside a full well', 12],
  ]) {
    it(`stands ${place}`, async () => {
      const engine = engineWith('chains/zen', {
        rows: ['OO.OOO', ...Array(rows - 1).fill('OOOOOO')].join(' ').replace(/OOOOOO$/, 'RRRROO'),
        queue: 'BG',
      });
      const board = await mount('game-board', engine, { look: { ...DEFAULT_LOOK, still: true } });
      const [caption] = partsOf(board, '.caption');
      engine.start();
      engine.runner.act(0, 'drop');
      while (caption.getAnimations().length === 0) await settled(board);
      const stackTop =
        partsOf(board, '.well')[0].getBoundingClientRect().bottom - rows * board.cellSize;
      expect(caption.getBoundingClientRect().bottom).to.be.at.most(stackTop);
      expect(caption.matches('.outside')).to.equal(rows === 12);
    });
  }
});

describe('<well-backdrop>', () => {
  const layersOf = (backdrop) =>
    partsOf(backdrop, 'div')
      .filter(({ style }) => style.opacity > 0)
      .map(({ className, style }) => className || style.color);

  it('has a colour for each level, and shows danger', async () => {
    const [first, second] = await Promise.all(
      [1, 2].map((level) => mount('well-backdrop', engineWith('lines/marathon', { level }))),
    );
    expect(layersOf(first)).to.have.length(1).and.not.eql(layersOf(second));
    first.engine.start();
    while (!first.engine.view(0).danger) first.engine.runner.act(0, 'drop');
    await settled(first);
    expect(layersOf(first)).to.include('danger');
  });
});
