import { expect } from 'chai';
import { MODES } from '../../../src/catalogue/catalogue.ts';
import '../../../src/components/score-panel.ts';
import { engineWith, mount, settled } from './mount.ts';

const textOf = (panel, selector) => panel.shadowRoot.querySelector(selector).textContent.trim();

describe('<score-panel>', () => {
  it('follows the score, pieces and lines', async () => {
    const engine = engineWith('lines/zen', { rows: 'X......... XXX....XXX', queue: 'I' }, 'sink');
    const panel = await mount('score-panel', engine);
    const before = panel.stats.score;
    engine.start();
    engine.runner.act(0, 'drop');
    await settled(panel);
    expect(panel.stats).to.deep.equal({ score: before + 100, pieces: 1, attack: 0, lines: 1 });
    expect(textOf(panel, '.lead')).to.equal(String(before + 100));
  });

  it('counts the longest chain in Chains', async () => {
    const engine = engineWith('chains/zen', { rows: 'RR...B', queue: 'RR GB' }, 'drop next');
    const { stats } = await mount('score-panel', engine);
    expect(stats)
      .to.include({ pieces: 1, chain: 1 })
      .and.have.keys('score', 'pieces', 'attack', 'chain');
  });

  it('leads with the time in a race, and counts down to a time limit', async () => {
    const sprint = await mount('score-panel', engineWith('lines/sprint', {}, '90'), {
      mode: MODES.lines.sprint,
    });
    expect([textOf(sprint, '.lead'), textOf(sprint, 'dd')]).to.deep.equal(['0:01.50', '40']);
    sprint.engine.start(5000);
    await settled(sprint);
    const strip = sprint.shadowRoot.querySelector('.tenths > *');
    const [box, digits] = [strip.parentElement, strip].map((each) => each.getBoundingClientRect());
    const tenth = Math.round((box.top - digits.top) / box.height);
    expect([textOf(sprint, '.lead'), tenth, Math.round(digits.height / box.height)]).to.eql([
      '0:01',
      5,
      10,
    ]);
    const ultra = await mount('score-panel', engineWith('lines/ultra', {}, '90'), {
      mode: MODES.lines.ultra,
    });
    expect(textOf(ultra, '.clock')).to.equal('1:59');
  });
});
