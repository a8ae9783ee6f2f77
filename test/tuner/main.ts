// Usage: npm run tune -- NAME [--trials N] [--seed N]
import { parseArgs } from 'node:util';
import { chains } from './chains.ts';
import { dig, league, lines } from './lines.ts';
import { match } from './match.ts';
import { tune } from './tune.ts';

const TARGETS = { lines, league, match, dig, chains };
const REPORTS = 20;

async function main() {
  const options = { trials: { type: 'string' }, seed: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [name] = positionals;
  if (!Object.hasOwn(TARGETS, name))
    throw new Error(`Name the weights to tune: ${Object.keys(TARGETS).join(', ')}.`);
  const target = { ...TARGETS[name] };
  for (const [flag, text] of Object.entries(values)) {
    if (!/^[1-9]\d{0,8}$/.test(text))
      throw new Error(`--${flag} must be a whole number of 1 or more, not "${text}".`);
    target[flag] = Number(text);
  }
  const every = Math.ceil(target.trials / REPORTS);
  const weights = tune(
    target,
    (done) => done % every === 0 && console.error(`${done} of ${target.trials} trials`),
  );
  console.log(JSON.stringify(weights));
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
