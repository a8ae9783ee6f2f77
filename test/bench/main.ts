import { parseArgs } from 'node:util';
import { BENCHES } from './benches.ts';

const USAGE = `Usage: npm run bench -- NAME [--seed N] [--games N]
NAME is one of: ${Object.keys(BENCHES).join(', ')}.`;

function readFlags(name: string, flags: string[], args: string[]) {
  const options = Object.fromEntries(flags.map((flag) => [flag, { type: 'string' } as const]));
  try {
    return parseArgs({ args, options }).values;
  } catch (cause) {
    const known = flags.map((flag) => `--${flag}`).join(', ');
    throw new Error(`${(cause as Error).message}\n${name} takes ${known}.`, { cause });
  }
}

async function main([name, ...args]: string[]) {
  if (name === undefined) throw new Error(USAGE);
  if (!Object.hasOwn(BENCHES, name)) throw new Error(`There is no benchmark "${name}".\n${USAGE}`);
  const { bench } = await BENCHES[name]();
  const figures = await bench.run(readFlags(name, bench.flags, args));
  console.log(JSON.stringify({ bench: name, ...figures }));
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
