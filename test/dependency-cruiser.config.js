const folders = (...names) => `^src/(${names.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('engine-stands-alone', { path: folders('engine') }, { pathNot: folders('engine') }),
    rule('service-worker-stands-alone', { path: folders('service-worker') }, {}),
    rule(
      'only-engine-and-libraries',
      { path: folders('search', 'formats') },
      { path: '^src/', pathNot: folders('engine', '$1') },
    ),
    rule(
      'services-know-no-interface',
      { path: folders('input', 'storage', 'render', 'audio', 'i18n') },
      { path: folders('controllers', 'components', 'screens') },
    ),
    rule(
      'controllers-know-no-elements',
      { path: folders('controllers') },
      { path: folders('components', 'screens') },
    ),
    rule(
      'components-know-no-screens',
      { path: folders('components') },
      { path: folders('screens') },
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
