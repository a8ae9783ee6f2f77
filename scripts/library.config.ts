// Builds lib/: `ochimono/engine`, the `ochimono` command, and the worker in which its bots think.
import { defineConfig, type EnvironmentOptions } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { locales } from './build/locales.ts';

const licenceOf = (name: string) => ({ fileName: `${name}-licences.txt` });

/** It is built by itself, so that it is one file, which a page can load as it is. */
const forPages = (name: string, entry: string): EnvironmentOptions => ({
  consumer: 'client',
  build: { lib: { entry: { [name]: entry }, formats: ['es'] }, license: licenceOf(name) },
});

/** Every package but those that are installed with it is built in. */
const forNode = (name: string, entry: string): EnvironmentOptions => ({
  consumer: 'server',
  resolve: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    license: licenceOf(name),
    rolldownOptions: {
      input: { [name]: entry },
      // server/package.ts needs every file to be directly in lib/.
      output: { chunkFileNames: `${name}-[name].js` },
    },
  },
});

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: { outDir: 'lib', emptyOutDir: false, target: 'es2022', minify: false },
  plugins: [locales],
  builder: {},
  environments: {
    client: forPages('engine', 'src/library/index.ts'),
    command: forNode('ochimono', 'server/main.ts'),
    worker: forNode('bot-worker', 'server/bots/worker.ts'),
  },
});
