import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Runner } from './runner.ts';
import { RUNNERS } from './runners.ts';
import { agreeingRound, roundsIn } from './tetrio.ts';

const REPLAY = /\.ttrm?$/;

const runnerFor = (name: string) => (REPLAY.test(name) ? agreeingRound : RUNNERS[name]);

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function vectorFilesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    refuse(`${folder} is not a folder.`);
  }
  const all = readdirSync(folder);
  // Without a list of what they should come to, TETR.IO's replays are held to their own totals.
  const replays = all.includes('expected.json') ? [] : all.filter((name) => REPLAY.test(name));
  const files = [...all.filter((name) => name.endsWith('.json')), ...replays];
  if (!files.some(runnerFor)) {
    for (const name of files) console.log(`${name}: skipped, no runner`);
    refuse(`${folder} holds none of ${Object.keys(RUNNERS).join(', ')}, and no .ttr or .ttrm.`);
  }
  return files.sort();
}

/** A file holds a list of cases, or an object that has each under its id. */
function readCases(path: string): ({ id?: string } | null)[] {
  if (REPLAY.test(path)) return roundsIn(path);
  const json = JSON.parse(readFileSync(path, 'utf8'));
  const cases = Array.isArray(json)
    ? json
    : Object.entries<object>(json ?? {}).map(([id, each]) => ({ ...each, id }));
  if (cases.length === 0) throw new Error('it holds no list of cases');
  return cases;
}

async function runFile(path: string, runner: Runner) {
  const failures: string[] = [];
  let passed = 0;
  try {
    for (const [index, vector] of readCases(path).entries()) {
      try {
        await runner(vector, dirname(path));
        passed++;
      } catch (error) {
        failures.push(`${vector?.id ?? `case ${index + 1}`}: ${messageOf(error)}`);
      }
    }
  } catch (error) {
    failures.push(`cannot be read: ${messageOf(error)}`);
  }
  return { passed, failures };
}

const args = process.argv.slice(2);
if (args.length !== 1) refuse('Usage: npm run conformance -- FOLDER_OF_VECTORS');
const folder = resolve(args[0]);

const total = { passed: 0, failed: 0 };
for (const name of vectorFilesIn(folder)) {
  const runner = runnerFor(name);
  if (!runner) {
    console.log(`${name}: skipped, no runner`);
    continue;
  }
  const { passed, failures } = await runFile(join(folder, name), runner);
  for (const failure of failures) console.log(`FAIL ${name} ${failure}`);
  console.log(`${name}: ${passed} of ${passed + failures.length}`);
  total.passed += passed;
  total.failed += failures.length;
}
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
