// Where the package's own files are. This holds both in server/ and once it is built into lib/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const APP = join(ROOT, 'dist');

export const BOT_WORKER = pathToFileURL(join(ROOT, 'lib/bot-worker.js'));

export const { version: VERSION } = JSON.parse(
  readFileSync(join(ROOT, 'package.json'), 'utf8'),
) as { version: string };
