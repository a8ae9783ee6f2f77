// The development server. It is apart from vite.config.ts, so that a build does not load server/.
import { mergeConfig } from 'vite';
import type { Options } from '../server/command/options.ts';
import { hideData, serveRooms } from '../server/dev.ts';
import app from '../vite.config.ts';

/** Vite refuses a flag that it does not know, so scripts/run.js passes ours this way. */
const options = JSON.parse(process.env.OCHIMONO_OPTIONS!) as Options;

export default mergeConfig(app, {
  plugins: [hideData(options), options.hasRooms && serveRooms(options)],
});
