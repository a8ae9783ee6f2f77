// The configuration files that the docs give, moved to loopback and to a temporary folder.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requireProgram } from '../../scripts/find-program.js';

const DOCUMENTED = join(import.meta.dirname, '../../docs/relays');
export const LOOPBACK = '127.0.0.1';

/** Stands in for /etc/ochimono, and has a self-signed certificate. */
export function makeFolder(): string {
  const openssl = requireProgram('openssl');
  const folder = mkdtempSync(join(tmpdir(), 'ochimono-relay-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const request = `req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1
    -subj /CN=${LOOPBACK} -keyout privkey.pem -out fullchain.pem`;
  execFileSync(openssl, request.split(/\s+/), { cwd: folder, stdio: 'pipe' });
  // Started by root, Mosquitto reads its files as another user.
  chmodSync(folder, 0o755);
  chmodSync(join(folder, 'privkey.pem'), 0o644);
  return folder;
}

/** Copies a documented file with each key of `changes` replaced by its value. Gives the copy's path. */
export function configure(
  folder: string,
  name: string,
  changes: Record<string, string> = {},
): string {
  let text = readFileSync(join(DOCUMENTED, name), 'utf8');
  for (const [from, to] of Object.entries(changes)) {
    if (!text.includes(from)) throw new Error(`docs/relays/${name} no longer has ${from}.`);
    text = text.replaceAll(from, to);
  }
  const stray = text.match(/\d+(\.\d+){3}/g)?.find((address) => address !== LOOPBACK);
  if (stray) throw new Error(`docs/relays/${name} has ${stray}, which is not moved to loopback.`);
  const path = join(folder, name);
  writeFileSync(path, text);
  return path;
}
