#!/usr/bin/env node
// The `ochimono` command. Each half is loaded only when it is asked for.
import { answerTo, parseOptions } from './command/options.ts';

async function run(args: string[]): Promise<void> {
  if (args[0] === 'bot') return (await import('./command/bot.ts')).runBot(args.slice(1));
  const options = parseOptions(args, process.cwd());
  const answer = answerTo(options);
  if (answer) return console.log(answer);
  await (await import('./command/serve.ts')).serve(options);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
