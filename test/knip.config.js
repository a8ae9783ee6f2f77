export default {
  entry: [
    'src/bots/worker.ts',
    'src/library/index.ts',
    'src/app/service-worker/sw.ts',
    'src/app/first-paint/inline.ts',
    'server/main.ts',
    'server/bots/worker.ts',
    'scripts/*.{js,ts}',
    'scripts/build/render-home.ts',
    'test/*.config.{js,ts}',
    'test/**/*.{test,spec}.{js,ts}',
    'test/{bench,browsers,conformance,node,tuner}/main.ts',
    // The test runner's configuration loads it by name.
    'test/support/sync-server.ts',
    // Loaded by the browser, from a page or by address.
    'test/bench/{save-page.ts,app/baseline/bare-board.js}',
  ],
  project: ['{src,server,scripts,test}/**/*.{js,ts}'],
  // An element is reached by its tag, so its class needs no importer.
  compilers: { ts: (source) => source.replace(/^(@customElement.*\n)export /gm, '$1') },
  // Types that name part of an exported signature.
  ignoreExportsUsedInFile: { class: true, interface: true, type: true },
  // scripts/run.js starts it by name.
  ignoreDependencies: ['@web/test-runner'],
};
