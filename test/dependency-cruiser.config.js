const folders = (...names) => `^src/(${names.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

/** What each folder of src/ may import, besides itself. */
const LAYERS = {
  engine: [],
  catalogue: ['engine'],
  bots: ['engine'],
  formats: ['engine', 'catalogue'],
  runtime: ['engine', 'bots'],
  protocol: ['engine', 'bots', 'formats'],
  online: ['engine', 'catalogue', 'formats', 'runtime'],
  storage: ['engine', 'catalogue', 'formats', 'runtime'],
  ui: ['engine', 'catalogue', 'formats', 'bots', 'runtime', 'storage'],
  library: ['engine', 'catalogue', 'formats', 'bots', 'ui'],
  components: ['engine', 'catalogue', 'runtime', 'ui'],
  input: ['engine', 'catalogue', 'formats', 'runtime', 'storage', 'ui', 'components'],
  audio: ['engine', 'runtime', 'storage', 'components'],
};

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([folder, others]) =>
      rule(
        `${folder}-imports-downward`,
        { path: folders(folder) },
        { path: '^src/', pathNot: folders(folder, ...others) },
      ),
    ),
    rule('engine-stands-alone', { path: folders('engine') }, { pathNot: '^src/' }),
    rule('service-worker-stands-alone', { path: folders('app/service-worker') }, {}),
    rule(
      'components-reach-no-storage',
      { path: folders('components') },
      { path: folders('storage'), reachable: true },
    ),
    rule(
      'the-library-takes-only-words-from-ui',
      { path: folders('library') },
      { path: folders('ui'), pathNot: folders('ui/words') },
    ),
    rule(
      'the-app-does-not-use-the-library',
      { path: folders('features', 'app') },
      { path: folders('library') },
    ),
    rule('features-know-no-shell', { path: folders('features') }, { path: folders('app') }),
    rule(
      'a-feature-is-used-through-its-index',
      { path: '^src/(features/[^/]+|app)/' },
      { path: folders('features'), pathNot: ['^src/$1/', '^src/features/[^/]+/index.ts$'] },
    ),
    rule(
      'no-runtime-cycles',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'type-import'] } },
    ),
  ],
  options: {
    // An import of types alone has a direction too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['browser', 'import', 'default'],
    },
  },
};
