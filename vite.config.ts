import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

// Styles may be inline, as Lit's are in older browsers. Scripts may not.
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "img-src 'self'",
  "style-src 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Only in the build: the development server needs a socket. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

/** Vite would bundle the worker apart, with a second copy of the engine. As a chunk, it shares ours. */
const workerAsChunk: Plugin = {
  name: 'worker-as-chunk',
  apply: 'build',
  enforce: 'pre',
  transform(code) {
    const address = "new URL('../search/worker.ts', import.meta.url)";
    if (!code.includes(address)) return null;
    const chunk = this.emitFile({ type: 'chunk', id: '/src/search/worker.ts' });
    return code.replace(address, `import.meta.ROLLUP_FILE_URL_${chunk}`);
  },
};

/**
 * A few large files compress far better than many small ones. Each takes its modules, and whatever
 * they import that no file above it has. The worker loads the first three, so they hold no DOM code.
 */
const CHUNKS = [
  { name: 'engine', test: /src.engine.(?!playback|board)/ },
  { name: 'playback', test: /src.(engine.(playback|board)|search.scope)\.ts/ },
  { name: 'search', test: /src.search.(?!worker)|comlink/ },
  { name: 'app', test: /index\.html$/ },
  { name: 'menus', test: /\b(play-menu|home-sheets|app-notices|feedback|touch-pad)\.ts$/ },
  { name: 'screens', test: /src.(screens|components|input)\b/ },
];

const png = (src: string, sizes: string) => ({ src: `${src}.png`, sizes, type: 'image/png' });

export default defineConfig({
  base: './',
  build: {
    target: 'es2022',
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  plugins: [
    contentSecurityPolicy,
    workerAsChunk,
    {
      ...minifyTemplates({ include: /src.*\.ts$/, failOnError: true }),
      apply: 'build',
      enforce: 'pre',
    },
    VitePWA({
      // src/controllers/updates.ts registers the worker, and chooses the moment for an update.
      injectRegister: false,
      registerType: 'prompt',
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['index.html', 'icon.svg', 'assets/*'],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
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
