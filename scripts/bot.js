// `ochimono bot`: our bot, speaking the Tetris Bot Protocol on standard input and output.
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';

const BUILT = new URL('../lib/bot.js', import.meta.url);

const USAGE = `Usage: ochimono bot [--level LEVEL]

Plays Lines or Chains by the Tetris Bot Protocol, on standard input and output.

  --level LEVEL  how far it looks, from 1 to 6 (default 6)
  -h, --help     this text`;

const FLAGS = { level: { type: 'string', default: '6' }, help: { type: 'boolean', short: 'h' } };

function parseOptions(args) {
  try {
    const { level, help } = parseArgs({ args, options: FLAGS }).values;
    if (!/^[1-6]$/.test(level))
      throw new Error(`--level takes a whole number from 1 to 6, not "${level}".`);
    return { level: Number(level), help };
  } catch (cause) {
    throw new Error(`${cause.message}\n\n${USAGE}`, { cause });
  }
}

const send = (message) => console.log(JSON.stringify(message));

export async function runBot(args) {
  const { level, help } = parseOptions(args);
  if (help) return console.log(USAGE);
  if (!existsSync(BUILT)) throw new Error('The bot has not been built. Run "npm run build" first.');
  const { Session } = await import(BUILT);
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const session = new Session(level);
  send({
    type: 'info',
    name: `Ochimono level ${level}`,
    version,
    author: 'Ochimono',
    features: [],
  });
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = session.answer(line);
    if (answer) send(answer);
    if (session.hasQuit) break;
  }
  process.stdin.destroy();
}
