// Builds what the `ochimono` command needs of src/, for Node.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'lib',
    target: 'es2022',
    minify: false,
    lib: { entry: { bot: 'src/protocol/session.ts' }, formats: ['es'] },
  },
});
