import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { finishedPage, plainLazyImports, workerAsChunk } from './scripts/vite-plugins.ts';

/**
 * A few large files compress far better than many small ones. Each takes its modules, and whatever
 * they import that no file above it has. The worker loads the first two, so they hold no DOM code.
 */
const CHUNKS = [
  { name: 'engine', test: /src.(engine.(?!history.playback)|bots.scope)/ },
  { name: 'search', test: /src.bots.(?!worker)/ },
  { name: 'app', test: /index\.html$/ },
  { name: 'words', test: /words/ },
  {
    name: 'menus',
    test: /\b(companions|home-sheets|overlays|feedback)\.ts$/,
  },
  { name: 'screens', test: /src.(features|components|input|ui|app)\b/ },
];

const png = (src: string, sizes: string) => ({ src: `${src}.png`, sizes, type: 'image/png' });

export default defineConfig({
  base: './',
  build: {
    target: 'es2022',
    cssTarget: 'es2025',
    // Terser's inlining, and then the bundler's own minifier, beat either alone.
    minify: 'terser',
    terserOptions: { ecma: 2020, mangle: false, compress: { passes: 2 } },
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    rolldownOptions: {
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      checks: { bundlerTimings: false },
      output: {
        minify: true,
        codeSplitting: { groups: CHUNKS },
        // Chromium then compiles a file as it arrives, off the main thread, and not in mid-game.
        postBanner: '//# allFunctionsCalledOnLoad',
      },
    },
  },
  plugins: [
    finishedPage,
    workerAsChunk,
    plainLazyImports,
    {
      ...minifyTemplates({ include: /src.*\.ts$/, failOnError: true }),
      apply: 'build',
      enforce: 'pre',
    },
    VitePWA({
      // src/app/updates.ts registers the worker, and chooses the moment for an update.
      injectRegister: false,
      registerType: 'prompt',
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'src/app/service-worker',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['index.html', 'icon.svg', 'assets/*'],
        rollupFormat: 'iife',
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      },
      manifest: {
        name: 'Ochimono',
        short_name: 'Ochimono',
        description: 'Two falling-block games that play offline and resume after any interruption.',
        categories: ['games'],
        display: 'standalone',
        theme_color: '#1e1942',
        background_color: '#15122a',
        share_target: {
          action: './',
          method: 'GET',
          enctype: 'application/x-www-form-urlencoded',
          params: { text: 'text', url: 'url' },
        },
        icons: [
          png('icons/icon-192', '192x192'),
          png('icons/icon-512', '512x512'),
          { ...png('icons/maskable-512', '512x512'), purpose: 'maskable' },
        ],
        screenshots: [
          { ...png('screenshots/lines', '780x1688'), form_factor: 'narrow', label: 'Lines' },
          { ...png('screenshots/chains', '780x1688'), form_factor: 'narrow', label: 'Chains' },
          {
            ...png('screenshots/desktop', '1440x900'),
            form_factor: 'wide',
            label: 'Lines on a desktop',
          },
        ],
      },
    }),
  ],
});
