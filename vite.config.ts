import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { addChecksums } from './scripts/build/checksums.ts';
import { contentSecurityPolicy } from './scripts/build/content-security-policy.ts';
import { firstPaint } from './scripts/build/first-paint.ts';
import { locales } from './scripts/build/locales.ts';

const png = (src: string, sizes: string) => ({ src: `${src}.png`, sizes, type: 'image/png' });

/** Link previews need an absolute address for their picture. */
const site = (process.env.OCHIMONO_SITE || '.').replace(/\/?$/, '/');

const SHORTCUTS = {
  'Today’s set': '#/daily',
  'Lines: Marathon': '#/play/lines/marathon',
  'Chains: Endless': '#/play/chains/endless',
  Train: '#/train',
};

/** Libraries that only code which needs a server uses. */
const FOR_SERVER = /node_modules\/(@noble\/(curves|ciphers)|uqr)\//;

const minify = {
  ...minifyTemplates({ include: /src.*\.ts$/, failOnError: true }),
  enforce: 'pre',
} as const;

export default defineConfig({
  base: './',
  envPrefix: 'OCHIMONO_RELAY',
  define: { 'import.meta.env.OCHIMONO_SITE': JSON.stringify(site) },
  build: {
    target: 'es2022',
    cssTarget: 'es2025',
    license: { fileName: 'licences.txt' },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Each of these is one file, with all that it imports. Left to itself the bundler
      // makes some twenty for each, and on a slow network every six cost a round trip.
      output: {
        // The service worker tells a language's file by its name, and a hash may hold a hyphen.
        assetFileNames: 'assets/[name].[hash][extname]',
        // It also tells by `live-` what to keep only for a device that syncs.
        chunkFileNames: ({ name, moduleIds }) =>
          !name.startsWith('live-') && moduleIds.some((id) => FOR_SERVER.test(id))
            ? 'assets/live-[name]-[hash].js'
            : 'assets/[name]-[hash].js',
        codeSplitting: {
          groups: [
            { name: 'home', tags: ['$initial'] },
            { name: 'play', test: (id) => id.endsWith('features/play/index.ts') },
            { name: 'result', test: (id) => id.endsWith('features/play/game-result.ts') },
            { name: 'progress', test: (id) => id.endsWith('features/home/progress.ts') },
          ],
        },
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    contentSecurityPolicy,
    locales,
    { ...minify, apply: 'build' },
    firstPaint([minify]),
    VitePWA({
      // src/app/updates.ts registers the worker, and chooses the moment for an update.
      injectRegister: false,
      registerType: 'prompt',
      includeManifestIcons: false,
      strategies: 'injectManifest',
      integration: { beforeBuildServiceWorker: addChecksums },
      srcDir: 'src/app/service-worker',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['index.html', 'icon.svg', 'assets/*'],
        // They are of no use without a connection, so no device keeps them.
        globIgnores: ['assets/live-room-*', 'assets/live-players-*'],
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
        shortcuts: Object.entries(SHORTCUTS).map(([name, route]) => ({
          name,
          url: `./${route}`,
          icons: [png('icons/icon-192', '192x192')],
        })),
        // The service worker answers it. A GET would put the text in an address, and so in logs.
        share_target: {
          action: './?shared',
          method: 'POST',
          enctype: 'application/x-www-form-urlencoded',
          params: { text: 'text', url: 'url' },
        },
        // A type of our own, or some systems would offer the app for all JSON. A .ttc is left out,
        // since that is also the ending of a collection of fonts.
        file_handlers: [
          { action: './#/import', accept: { 'application/x-tetrio-replay': ['.ttr', '.ttrm'] } },
        ],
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
            label: 'A match on a desktop',
          },
        ],
      },
    }),
  ],
});
