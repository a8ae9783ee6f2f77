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

const ALL =
  'engine catalogue bots formats runtime storage ui components input audio features app'.split(' ');
const MAY_IMPORT = {
  engine: 'engine',
  catalogue: 'engine catalogue',
  bots: 'engine bots',
  formats: 'engine catalogue formats',
  runtime: 'engine bots runtime',
  storage: 'engine catalogue formats storage',
  ui: 'engine catalogue formats bots storage ui',
  components: 'engine catalogue runtime ui components',
  input: 'engine catalogue formats runtime storage ui components input',
  audio: 'engine runtime storage components audio',
  features: ALL.filter((folder) => folder !== 'app').join(' '),
  app: ALL.filter((folder) => folder !== 'features').join(' '),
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
    const refused = new Set(
      [...stdout.matchAll(/src\/(\w+)\/source.ts → src\/(\w+)\//g)].map(
        ([, from, to]) => `${from} ${to}`,
      ),
    );
    const forbidden = folders.flatMap((from) =>
      folders.filter((to) => !MAY_IMPORT[from].includes(to)).map((to) => `${from} ${to}`),
    );
    assert.notEqual(status, 0);
    assert.deepEqual([...refused].sort(), forbidden.sort());
  });

  it('lets a feature be used from outside only through its index', () => {
    const importing = (from, file) =>
      cruise({
        [`src/${from}/a.ts`]: `import '${from === 'app' ? '../features' : '..'}/play/${file}';`,
        'src/features/play/index.ts': "import './menu.ts';",
        'src/features/play/menu.ts': '',
      });
    for (const from of ['features/lab', 'app']) {
      assert.equal(importing(from, 'index.ts').status, 0);
      assert.match(importing(from, 'menu.ts').stdout, /error a-feature-is-used-through-its-index/);
    }
  });

  it('refuses a component that reaches storage by way of another folder', () => {
    const { stdout } = cruise({
      'src/components/a.ts': "import '../ui/b.ts';",
      'src/ui/b.ts': "import '../storage/c.ts';",
      'src/storage/c.ts': '',
    });
    assert.match(stdout, /error components-reach-no-storage/);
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
