// Writes src/engine/chains/rush-chains.ts. Run as `npx tsx scripts/make-rush-chains.ts`.
// Replays of Rush depend on that list, so once it is released it may not change at all.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { makeRandom } from '../src/engine/random.ts';
import { SHAPES } from '../src/bots/puzzles/chain-draft.ts';
import { draftChain } from './rush/draft.ts';

const SEED = 1;
const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
/** Of each length: two in each shape that people build, and four that are irregular. */
const WISHES = [...SHAPES, 'irregular', ...SHAPES, 'irregular', 'irregular', 'irregular'] as const;

function chainsOf(links: number): string[] {
  const chains: string[] = [];
  WISHES.forEach((shape, place) => {
    const random = makeRandom(SEED, 100 * links + place);
    // Spare blobs keep an all clear from being a matter of course.
    const spare = place > SHAPES.length ? 2 : 0;
    for (let tries = 0; chains.length === place; tries++) {
      const text = draftChain(random, { shape, links, spare, tries })?.join(' ');
      if (text && !chains.includes(text)) chains.push(text);
    }
    console.log(links, shape, chains[place]);
  });
  return chains;
}

const lists = Object.fromEntries(LENGTHS.map((links) => [links, chainsOf(links)]));
const file = new URL('../src/engine/chains/rush-chains.ts', import.meta.url);
const source = `// Written by scripts/make-rush-chains.ts. By length, the rows of each chain, from the top down.
// Each list goes: ${WISHES.join(', ')}.
export const RUSH_CHAINS: Record<number, readonly string[]> = ${JSON.stringify(lists)};`;
writeFileSync(file, await format(source, { ...(await resolveConfig(file)), parser: 'typescript' }));
