#!/usr/bin/env node
import { runBot } from './bot.js';
import { parseOptions, USAGE } from './serve/options.js';

async function runServer(args) {
  const options = parseOptions(args);
  if (options.help) return console.log(USAGE);
  const { serve } = await import('./serve/server.js');
  await serve(options);
}

try {
  const args = process.argv.slice(2);
  await (args[0] === 'bot' ? runBot(args.slice(1)) : runServer(args));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
