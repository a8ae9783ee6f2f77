import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { bitsOf, copy, HEIGHT, makeBits, WIDTH } from '../../src/bots/chains/bits.ts';
import { resolveBits, scored } from '../../src/bots/chains/resolve.ts';
import { STANDARD_CHAINS } from '../../src/engine/chains/presets.ts';
import { resolve, settled } from '../../src/engine/chains/resolve.ts';
import { COLOURS } from '../../src/engine/chains/sequence.ts';
import { makeField, type Field } from '../../src/engine/field.ts';
import { draw, makeRandom } from '../../src/engine/random.ts';
import { defineBench, rounded, usualFlags } from './bench.ts';

const SECONDS = 2;
/** Too many for the processor to learn their branches, which a real search never lets it do. */
const FIELDS = 20_000;
const Cases = v.array(
  v.object({
    field: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[.RGBYPO]{6}$/))), v.maxLength(HEIGHT + 1)),
  }),
);

function readFields(path: string): Field[] {
  let cases;
  try {
    cases = v.parse(Cases, JSON.parse(readFileSync(path, 'utf8')));
  } catch (cause) {
    const shape = 'a JSON list of { "field": [up to 13 rows of 6 cells] }';
    throw new Error(`${path} must be ${shape}. ${(cause as Error).message}`, { cause });
  }
  const fields = cases
    .filter(({ field }) => [...COLOURS].some((colour) => !field.join('').includes(colour)))
    .map(({ field }) => settled(makeField(WIDTH, HEIGHT + 1, field)));
  if (fields.length === 0) throw new Error(`${path} has no field of four colours or fewer.`);
  return fields;
}

/** Full fields of four colours at random, which mostly hold a few links with many groups. */
function generateFields(seed: number, count: number): Field[] {
  const random = makeRandom(seed);
  const row = () => Array.from({ length: WIDTH }, () => COLOURS[draw(random, 4)]).join('');
  return Array.from({ length: count }, () => Array.from({ length: HEIGHT + 1 }, row));
}

/** `pass` resolves every field and gives the points, which are checked so that none is skipped. */
function passesPerSecond(pass: () => number, points: number) {
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  let passes = 0;
  for (; performance.now() - began < SECONDS * 1000; passes++) {
    if (pass() !== points) throw new Error('The two resolvers disagree.');
  }
  const cpu = process.cpuUsage(cpuBefore);
  return {
    wall: (passes * 1000) / (performance.now() - began),
    cpu: (passes * 1e6) / (cpu.user + cpu.system),
  };
}

export const bench = defineBench(
  { ...usualFlags(FIELDS), fields: v.optional(v.string()) },
  ({ seed, games, fields: path }) => {
    const fields = path === undefined ? generateFields(seed, games) : readFields(path);
    const starts = fields.map(bitsOf);
    const bits = makeBits();
    const plainPass = () => fields.reduce((sum, field) => sum + resolve(field).points, 0);
    const fastPass = () => {
      let sum = 0;
      for (const start of starts) {
        copy(start, 0, bits, 0);
        resolveBits(bits, STANDARD_CHAINS.scoring);
        sum += scored.points;
      }
      return sum;
    };
    const points = plainPass();
    const fast = passesPerSecond(fastPass, points);
    const plain = passesPerSecond(plainPass, points);
    const links = fields.reduce((sum, field) => sum + resolve(field).links.length, 0);
    return {
      fields: fields.length,
      meanLinks: rounded(links / fields.length),
      resolvesPerSecond: Math.round(fast.wall * fields.length),
      resolvesPerCpuSecond: Math.round(fast.cpu * fields.length),
      plainResolvesPerSecond: Math.round(plain.wall * fields.length),
    };
  },
);
