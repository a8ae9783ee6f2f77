import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { manifestOf, ROOT } from '../../scripts/programs.js';
import { folderWith, node } from './support.js';

const command = join(
  ROOT,
  'node_modules/dependency-cruiser',
  manifestOf('dependency-cruiser').bin.depcruise,
);
const config = join(ROOT, 'test/dependency-cruiser.config.js');
const cruise = (files) => node([command, '--config', config, 'src'], { cwd: folderWith(files) });

const MAY_IMPORT = {
  engine: ['engine'],
  bots: ['engine', 'bots'],
  formats: ['engine', 'formats'],
};

describe('the import check', () => {
  it('refuses exactly the imports that run the wrong way, even of a type', () => {
    const folders = Object.keys(MAY_IMPORT);
    const imports = folders.map((to) => `import type { T as ${to} } from '../${to}/target.ts';`);
    const files = folders.flatMap((folder) => [
      [`src/${folder}/source.ts`, imports.join('\n')],
      [`src/${folder}/target.ts`, 'export type T = 1;'],
    ]);
    const { status, stdout } = cruise(Object.fromEntries(files));
    const refused = [...stdout.matchAll(/src\/(\w+)\/source.ts → src\/(\w+)\//g)];
    const forbidden = folders.flatMap((from) =>
      folders.filter((to) => !MAY_IMPORT[from].includes(to)).map((to) => `${from} ${to}`),
    );
    assert.notEqual(status, 0);
    assert.deepEqual(refused.map(([, from, to]) => `${from} ${to}`).sort(), forbidden.sort());
  });

  it('allows a library in formats but not in the engine', () => {
    const { status, stdout } = cruise({
      'node_modules/library/index.js': '',
      'src/engine/a.ts': "import 'library';",
      'src/formats/a.ts': "import 'library';",
    });
    assert.equal(status, 1);
    assert.match(stdout, /engine-stands-alone/);
  });

  it('refuses a cycle, unless an import of types alone closes it', () => {
    const closedBy = (line) => cruise({ 'src/a.ts': "import './b.ts';", 'src/b.ts': line });
    assert.match(closedBy("import './a.ts';").stdout, /error no-runtime-cycles/);
    assert.equal(closedBy("import type { A } from './a.ts';").status, 0);
  });
});
