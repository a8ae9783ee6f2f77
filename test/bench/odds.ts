import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { checkOdds, OddsVector } from '../conformance/odds.ts';
import { defineBench, progress, rounded } from './bench.ts';

function readCases(path: string) {
  try {
    return v.parse(v.array(OddsVector), JSON.parse(readFileSync(path, 'utf8')));
  } catch (cause) {
    throw new Error(`${path} must be a JSON list of odds cases. ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** Each case runs once, from its pattern to its solutions, and the first ones warm nothing up. */
export const bench = defineBench({ cases: v.string('a file of cases') }, ({ cases: path }) => {
  const cases = readCases(path);
  const times = cases.map((vector) => {
    const before = process.cpuUsage();
    checkOdds(vector);
    const { user, system } = process.cpuUsage(before);
    const ms = rounded((user + system) / 1000, 1);
    progress(`${vector.name}: ${ms} ms, against ${vector.cpuMs}`);
    return ms;
  });
  const sumOf = (figures: number[]) => rounded(figures.reduce((sum, each) => sum + each, 0));
  return {
    cases: cases.length,
    cpuMs: sumOf(times),
    fileCpuMs: sumOf(cases.map(({ cpuMs }) => cpuMs)),
    byCase: Object.fromEntries(cases.map(({ name }, i) => [name, times[i]])),
  };
});
