import type { Plugin } from 'vite';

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
export const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

/** Vite would bundle the worker apart, with a second copy of the engine. As a chunk, it shares ours. */
export const workerAsChunk: Plugin = {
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

/** Vite's helper for lazy imports fetches style sheets, which we have none of. No option drops it. */
export const plainLazyImports: Plugin = {
  name: 'plain-lazy-imports',
  apply: 'build',
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
};
