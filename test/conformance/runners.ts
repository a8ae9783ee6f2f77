import { chains } from './chains.ts';
import { fumen } from './fumen.ts';
import { goals } from './goals.ts';
import { league } from './league.ts';
import { links } from './links.ts';
import { odds } from './odds.ts';
import { openers } from './openers.ts';
import { pairs } from './pairs.ts';
import { perft } from './perft.ts';
import { retro } from './retro.ts';
import { rotation } from './rotation.ts';
import type { Runner } from './runner.ts';
import { sequences } from './sequences.ts';
import { tetrio } from './tetrio.ts';

/** By the name of the vector file. */
export const RUNNERS: Record<string, Runner | undefined> = {
  'chains.json': chains,
  'expected.json': tetrio,
  'fumen.json': fumen,
  'goals.json': goals,
  'league.json': league,
  'links.json': links,
  'odds.json': odds,
  'openers.json': openers,
  'pairs.json': pairs,
  'perft.json': perft,
  'retro.json': retro,
  'rotation.json': rotation,
  'sequences.json': sequences,
};
