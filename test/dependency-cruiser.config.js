const folders = (...names) => `^src/(${names.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('engine-stands-alone', { path: folders('engine') }, { pathNot: folders('engine') }),
    rule('service-worker-stands-alone', { path: folders('app/service-worker') }, {}),
    rule(
      'only-engine-and-libraries',
      { path: folders('bots', 'formats') },
      { path: '^src/', pathNot: folders('engine', '$1') },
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
