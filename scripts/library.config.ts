// Builds lib/: `ochimono/engine`, and the bot of the `ochimono` command.
import { defineConfig, type EnvironmentOptions } from 'vite';
import { locales } from './build/locales.ts';

/** Each entry is built by itself, so that it is one file, which a page can load as it is. */
const fileFrom = (name: string, entry: string): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    lib: { entry: { [name]: entry }, formats: ['es'] },
    license: { fileName: `${name}-licences.txt` },
  },
});

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: { outDir: 'lib', emptyOutDir: false, target: 'es2022', minify: false },
  plugins: [locales],
  builder: {},
  environments: {
    client: fileFrom('engine', 'src/library/index.ts'),
    bot: fileFrom('bot', 'src/bot-protocol/session.ts'),
  },
});
