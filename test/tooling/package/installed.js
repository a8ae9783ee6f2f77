// What `npm pack` ships, installed in a project that has only the runtime dependencies beside it.
// The library is the real one, and the app is a few small files.
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readJson, ROOT } from '../../../scripts/programs.js';
import { folderWith } from '../support.js';

export const manifest = readJson('package.json');
export const SCRIPT = 'console.log("a line to compress");\n'.repeat(100);

export const project = folderWith({ 'package.json': '{ "type": "module" }' });
export const installed = join(project, 'node_modules', manifest.name);

const source = folderWith({
  'package.json': JSON.stringify({ ...manifest, scripts: {} }),
  '.gitignore': readFileSync(join(ROOT, '.gitignore')),
  'dist/index.html': '<title>Ochimono</title>',
  'dist/relay.json': readFileSync(join(ROOT, 'public/relay.json')),
  'dist/sw.js': '// first',
  'dist/manifest.webmanifest': '{}',
  'dist/assets/app.js': SCRIPT,
});
cpSync(join(ROOT, 'lib'), join(source, 'lib'), { recursive: true });
const tarball = execSync('npm pack --silent', { cwd: source, encoding: 'utf8' }).trim();
execSync(`tar -xzf ${tarball}`, { cwd: source });

for (const name of Object.keys(manifest.dependencies)) {
  const link = join(project, 'node_modules', name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
}
renameSync(join(source, 'package'), installed);
