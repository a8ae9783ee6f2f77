#!/usr/bin/env node
import { parseOptions, USAGE } from './serve/options.js';
import { serve } from './serve/server.js';

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else await serve(options);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
