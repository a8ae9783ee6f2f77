import { createHash } from 'node:crypto';
import { minify } from 'html-minifier-next';
import type { Plugin } from 'vite';

/** Styles may be inline, as Lit's are in older browsers. Of scripts, only the page's own one may. */
const policyFor = (script: string) =>
  [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "worker-src 'self'",
    "manifest-src 'self'",
    "img-src 'self'",
    "style-src 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** Minifies the page and adds its Content-Security-Policy, which would break the dev server. */
export const finishedPage: Plugin = {
  name: 'finished-page',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    async handler(source) {
      const html = await minify(source, {
        collapseWhitespace: true,
        removeComments: true,
        minifyJS: true,
      });
      const content = policyFor(/<script>(.*?)<\/script>/s.exec(html)?.[1] ?? '');
      const policy = `<meta http-equiv="Content-Security-Policy" content="${content}">`;
      return html.replace(/<meta charset.*?>/, (charset) => charset + policy);
    },
  },
};

/** Vite would bundle the worker apart, with a second copy of the engine. As a chunk, it shares ours. */
export const workerAsChunk: Plugin = {
  name: 'worker-as-chunk',
  apply: 'build',
  enforce: 'pre',
  transform(code) {
    const address = "new URL('../bots/worker.ts', import.meta.url)";
    if (!code.includes(address)) return null;
    const chunk = this.emitFile({ type: 'chunk', id: '/src/bots/worker.ts' });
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
