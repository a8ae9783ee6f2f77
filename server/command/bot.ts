// `ochimono bot`: our bot, speaking the Tetris Bot Protocol on standard input and output.
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { Session } from '../../src/bot-protocol/session.ts';
import { VERSION } from '../package.ts';

const USAGE = `Usage: ochimono bot [--level LEVEL]

Plays Lines or Chains by the Tetris Bot Protocol, on standard input and output.

  --level LEVEL  how far it looks, from 1 to 6 (default 6)
  -h, --help     this text`;

const FLAGS = {
  level: { type: 'string', default: '6' },
  help: { type: 'boolean', short: 'h' },
} as const;

function parseOptions(args: string[]) {
  try {
    const { level, help } = parseArgs({ args, options: FLAGS }).values;
    if (!/^[1-6]$/.test(level))
      throw new Error(`--level takes a whole number from 1 to 6, not "${level}".`);
    return { level: Number(level), help };
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\n\n${USAGE}`, { cause });
  }
}

const send = (message: object) => console.log(JSON.stringify(message));

export async function runBot(args: string[]): Promise<void> {
  const { level, help } = parseOptions(args);
  if (help) return console.log(USAGE);
  const session = new Session(level);
  send({
    type: 'info',
    name: `Ochimono level ${level}`,
    version: VERSION,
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
