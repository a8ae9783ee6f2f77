import { parseArgs } from 'node:util';

const LOOPBACK = '127.0.0.1';
const DEFAULT_PORT = 4173;
const MAX_PORT = 65535;
const EVERY_INTERFACE = '0.0.0.0';

export const USAGE = `Usage: ochimono [--port PORT] [--host [ADDRESS]] [--no-relay]
   or: npm start -- [--port PORT] [--host [ADDRESS]] [--no-relay]
   or: ochimono bot [--help]

Serves Ochimono and prints its address.

  --port PORT       the port, or 0 for any free one (default ${DEFAULT_PORT})
  --host [ADDRESS]  the address to listen on (default ${LOOPBACK}); alone, every interface
  --no-relay        without the relay that lets two browsers play a match by link
  -h, --help        this text

The browser keeps saved games for each address and port separately.`;

const FLAGS = {
  port: { type: 'string', default: String(DEFAULT_PORT) },
  host: { type: 'string', default: LOOPBACK },
  'no-relay': { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
};

export function parseOptions(words) {
  // parseArgs has no optional values.
  const args = words.map((word, i) =>
    word === '--host' && (words[i + 1] ?? '-').startsWith('-') ? `--host=${EVERY_INTERFACE}` : word,
  );
  try {
    const { port, host, help, 'no-relay': lacksRelay } = parseArgs({ args, options: FLAGS }).values;
    if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
      throw new Error(`--port takes a whole number from 0 to ${MAX_PORT}, not "${port}".`);
    }
    // Node would take an empty host to mean every interface.
    if (!host.trim()) throw new Error('--host was given an empty address.');
    return { port: Number(port), host, help, hasRelay: !lacksRelay };
  } catch (cause) {
    throw new Error(`${cause.message}\n\n${USAGE}`, { cause });
  }
}
