import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { ROOT, scriptOf } from '../../scripts/programs.js';
import { folderWith, node } from './support.js';

const LOWER =
  'engine catalogue bots formats runtime storage words ui components input audio widgets';
const MAY_IMPORT = {
  engine: 'engine',
  catalogue: 'engine catalogue',
  bots: 'engine bots',
  formats: 'engine catalogue formats',
  runtime: 'engine bots runtime',
  storage: 'engine catalogue formats runtime storage',
  words: 'engine catalogue formats words',
  ui: 'engine formats words ui',
  library: 'engine catalogue formats bots words library',
  components: 'engine catalogue runtime words ui components',
  input: 'engine catalogue formats runtime storage words ui components input',
  audio: 'engine runtime storage components audio',
  widgets: 'engine catalogue bots formats runtime storage words ui components widgets',
  features: `${LOWER} features`,
  app: `${LOWER} app`,
};
const FOLDERS = Object.keys(MAY_IMPORT);

/** Each folder has a file that imports a type from every folder. */
const EVERY_DIRECTION = FOLDERS.flatMap((folder) => [
  [
    `src/${folder}/source.ts`,
    FOLDERS.map((to) => `import type { T as ${to} } from '../${to}/target.ts';`).join('\n'),
  ],
  [`src/${folder}/target.ts`, 'export type T = 1;'],
]);

/** The check is slow to start, so one tree holds every case. */
const FILES = {
  ...Object.fromEntries(EVERY_DIRECTION),

  'src/features/play/index.ts': "import './menu.ts';",
  'src/features/play/menu.ts': '',
  'src/features/lab/by-index.ts': "import '../play/index.ts';",
  'src/features/lab/past-index.ts': "import '../play/menu.ts';",
  'src/app/by-index.ts': "import '../features/play/index.ts';",
  'src/app/past-index.ts': "import '../features/play/menu.ts';",

  'node_modules/package/index.js': '',
  'src/engine/dependent.ts': "import 'package';",
  'src/formats/dependent.ts': "import 'package';",

  'server/source.ts': FOLDERS.map((to) => `import '../src/${to}/target.ts';`).join('\n'),
  'server/target.ts': '',
  'src/app/serving.ts': "import '../../server/target.ts';",

  'src/cycle-a.ts': "import './cycle-b.ts';",
  'src/cycle-b.ts': "import './cycle-a.ts';",
  'src/types-a.ts': "import './types-b.ts';",
  'src/types-b.ts': "import type { A } from './types-a.ts';",
};

describe('the import check', () => {
  let violations;
  const rulesBrokenBy = (...paths) =>
    violations
      .filter(({ from }) => paths.some((path) => from === `src/${path}`))
      .map(({ rule }) => rule.name);

  before(() => {
    const config = join(ROOT, 'test/dependency-cruiser.config.js');
    const args = [
      scriptOf('dependency-cruiser'),
      '--config',
      config,
      '--output-type=json',
      'src',
      'server',
    ];
    const { summary } = JSON.parse(node(args, { cwd: folderWith(FILES) }).stdout);
    // Only an error fails the lint.
    violations = summary.violations.filter(({ rule }) => rule.severity === 'error');
  });

  it('refuses exactly the imports that run the wrong way, even of a type', () => {
    const refused = violations
      .filter(({ from }) => /^src.*\/source\.ts$/.test(from))
      .map(({ from, to }) => `${from.split('/')[1]} ${to.split('/')[1]}`);
    const forbidden = FOLDERS.flatMap((from) =>
      FOLDERS.filter((to) => !MAY_IMPORT[from].includes(to)).map((to) => `${from} ${to}`),
    );
    assert.deepEqual(new Set(refused), new Set(forbidden));
  });

  it('lets a feature be used from outside only through its index', () => {
    assert.deepEqual(rulesBrokenBy('features/play/index.ts'), []);
    for (const folder of ['features/lab', 'app']) {
      assert.deepEqual(rulesBrokenBy(`${folder}/by-index.ts`), []);
      assert.deepEqual(rulesBrokenBy(`${folder}/past-index.ts`), [
        'a-feature-is-used-through-its-index',
      ]);
    }
  });

  it('allows a package in formats but not in the engine', () => {
    assert.deepEqual(rulesBrokenBy('formats/dependent.ts'), []);
    assert.deepEqual(rulesBrokenBy('engine/dependent.ts'), ['engine-stands-alone']);
  });

  it('keeps the server to what needs no page, and the app from the server', () => {
    const refused = violations.filter(({ from }) => from === 'server/source.ts');
    const allowed = FOLDERS.filter((folder) => !refused.some(({ to }) => to.includes(folder)));
    assert.deepEqual(allowed, ['engine', 'catalogue', 'bots', 'formats', 'runtime']);
    assert.deepEqual(rulesBrokenBy('app/serving.ts'), ['the-app-does-not-use-the-server']);
  });

  it('refuses a cycle, even one that an import of types closes', () => {
    assert.deepEqual(rulesBrokenBy('cycle-a.ts', 'cycle-b.ts'), ['no-cycles']);
    assert.deepEqual(rulesBrokenBy('types-a.ts', 'types-b.ts'), ['no-cycles']);
  });
});
