import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { tsImport } from 'tsx/esm/api';
import { findHeadlessShell, QUIET_FLAGS, requireBrowser } from '../scripts/browser.js';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

// Given "localhost" or 127.0.0.1 the runner listens on every interface. Only Linux has 127.0.0.2.
const hostname = process.platform === 'linux' ? '127.0.0.2' : 'localhost';

/** The runner's own search starts at 8000, so two runs that start together collide. */
async function freePort() {
  const server = createServer().listen(0, hostname);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export default {
  rootDir: fromRoot(''),
  files: 'test/unit/**/*.test.ts',
  hostname,
  port: await freePort(),
  nodeResolve: { browser: true },
  // Pages in the background get no frames and no focus.
  concurrency: 1,
  browserStartTimeout: 90_000,
  testsStartTimeout: 60_000,
  testFramework: { config: { timeout: 60_000, forbidOnly: Boolean(process.env.CI) } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  testRunnerHtml: (framework) => `<!doctype html><body><script type="module">
    await import('/test/support/english.ts');
    await import('${framework}');
  </script></body>`,
  middleware: [(await tsImport('./support/sync-server.ts', import.meta.url)).middleware],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: fromRoot('tsconfig.json') })],
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: findHeadlessShell() ?? requireBrowser(),
        // Chromium refuses to start as root with its sandbox on.
        args: [...QUIET_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
      },
    }),
  ],
};
