import { expect } from 'chai';
import '../../../src/components/next-piece.ts';
import { startGame } from '../../../src/engine/game.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { PRESETS } from '../../../src/engine/rule-set.ts';
import { engineWith, mount, pixelsOf, settled } from './mount.ts';

const labelOf = (next) => next.shadowRoot.querySelector('[role=img]').getAttribute('aria-label');

describe('<next-piece>', () => {
  it('shows the queue, and follows it as pieces are dropped and held', async () => {
    const engine = engineWith('lines/zen', { queue: 'T I O S Z J L T' });
    const next = await mount('next-piece', engine);
    expect(next.text).to.equal('I O S Z J');
    engine.start();
    engine.runner.act(0, 'drop');
    engine.runner.act(0, 'hold');
    await settled(next);
    expect(next.text).to.equal('S Z J L T');
    expect(labelOf(next)).to.equal('Next S Z J L T');
  });

  it('shows two pairs, axis first', async () => {
    const next = await mount('next-piece', engineWith('chains/zen', { queue: 'YY RG BB GG' }));
    expect(next.text).to.equal('RG BB');
  });

  it('gives nothing away while concealed', async () => {
    const next = await mount('next-piece', engineWith('lines/sprint'));
    expect(pixelsOf(next).some(Boolean)).to.equal(true);
    next.concealed = true;
    await settled(next);
    expect(pixelsOf(next).some(Boolean)).to.equal(false);
    expect(labelOf(next).trim()).to.equal('Next');
  });

  it('draws the same queue again for a game whose pieces have other shapes', async () => {
    const engine = engineWith('lines/zen', { queue: 'T J L I S Z' });
    const next = await mount('next-piece', engine);
    const [text, before] = [next.text, pixelsOf(next).join()];
    const { setup } = structuredClone(engine.game);
    setup.seats[0].overrides.rotation = PRESETS.lines.classic.rotation;
    engine.runner.load(new Recording(startGame(setup)));
    await settled(next);
    expect(next.text).to.equal(text);
    expect(pixelsOf(next).join() === before).to.equal(false);
  });
});
