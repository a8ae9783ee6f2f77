import { describe, it } from 'node:test';
import { expect } from 'chai';
import { thinkChains } from '../../../../src/bots/chains/think.ts';
import { STANDARD_CHAINS } from '../../../../src/engine/chains/presets.ts';
import { resolve } from '../../../../src/engine/chains/resolve.ts';
import { rowsOf, withBlocks } from '../../../../src/engine/field.ts';
import { words } from '../../../support/play.ts';
import { fieldOf, situation } from './positions.ts';

const WATCHING = { fields: 4000, depth: 12 };
const SIMPLE = { ...WATCHING, isSimple: true };
const SIDE = { incoming: 0, points: 0, hasAllClear: false, gauge: 0 };

const rivalWith = (rows, queue, more = {}) => ({
  ...{ ...SIDE, rules: STANDARD_CHAINS, links: 0, ticksUntilFree: 0 },
  ...{ field: fieldOf(rows), pieces: words(queue), ...more },
});

/** The best move's links, the field that it leaves, and the chain that the bot expects of that. */
function moveIn(rows, queue, facts, budget = WATCHING) {
  const match = { ...SIDE, ticksUntilIncoming: 0, target: 70, ticksPerPiece: 22, ...facts };
  const field = fieldOf(rows);
  const [best] = thinkChains(situation(field, words(queue), { match }), budget);
  const left = resolve(withBlocks(field, best.placement.blocks)).field;
  return { links: best.now.links, left, linksLater: best.later.links };
}

const nuisanceIn = (field) => field.join('').replaceAll(/[^O]/g, '').length;

const BASE = 'GBG.RG YYR.YY YBRRYG GBYBRR GBYYBR GYBGBB RRRGGR GGYYYG GBBBGG';
/** A long chain, and on top of it three links that a yellow and a green set off. */
const TWO_CHAINS = `G....Y R....Y BB..YY BG..GR ${BASE}`;
const CROWDED = rivalWith(
  'G....R R...GY BY..GY BY..GR GB..RG YYR.YY YBRBYG GBYBRR GBYYBR GYBGBB RRRGGR GGYYYG GBBBGG',
  'YG BY',
);
const STAIRS = '.GBYR. .RGBYR .RGBYR .RGBYR';

describe('The Chains bot that watches its rival', () => {
  it('harasses a crowded field with a small chain, and keeps a long one', () => {
    const { links, linksLater } = moveIn(TWO_CHAINS, 'YG BY GR', { rival: CROWDED });
    expect(links).to.equal(3);
    expect(linksLater).to.be.at.least(9);
    expect(moveIn(TWO_CHAINS, 'YG BY GR', { rival: CROWDED }, SIMPLE).links).to.equal(0);
  });

  it('harasses nobody in practice', () => {
    const rival = { ...CROWDED, isAbsent: true };
    expect(moveIn(TWO_CHAINS, 'YG BY GR', { rival }).links).to.equal(0);
  });

  it('counters a small attack with the small chain', () => {
    const rival = rivalWith(STAIRS, 'RG BY GG');
    const { links, linksLater } = moveIn(TWO_CHAINS, 'YG BY GR', { rival, incoming: 12 });
    expect(links).to.be.within(2, 3);
    expect(linksLater).to.be.at.least(9);
  });

  it('finishes a rival who is about to be buried with two links', () => {
    const own = 'G..... RRR... GGG...';
    const rival = rivalWith('OOOOOO '.repeat(11), 'RG BY RB');
    expect(moveIn(own, 'RY BY BY', { rival, points: 300 }).links).to.equal(2);
    expect(moveIn(own, 'RY BY BY', { rival, points: 300 }, SIMPLE).links).to.equal(0);
  });

  it('holds its fire until nuisance is about to cover the rival’s trigger', () => {
    const against = (incoming) => ({ rival: rivalWith(STAIRS, 'BY BY GG', { incoming }) });
    expect(moveIn(STAIRS, 'RG BY GG', against(0)).links).to.equal(0);
    expect(moveIn(STAIRS, 'RG BY GG', against(30)).links).to.equal(5);
  });

  it('digs before it builds when it is buried', () => {
    const rival = rivalWith('', 'RG BY GG');
    const nuisanceAfter = (budget) => {
      const queue = words('RR GG BY BY YB GR YY BB');
      let rows = `RR..GG ${'OOOOOO '.repeat(5)}`;
      for (let move = 0; move < 3; move++) {
        const { left } = moveIn(rows, queue.slice(move, move + 3).join(' '), { rival }, budget);
        rows = rowsOf(left).join(' ');
      }
      return nuisanceIn(fieldOf(rows));
    };
    expect(nuisanceAfter(WATCHING)).to.be.below(nuisanceAfter(SIMPLE));
  });
});
