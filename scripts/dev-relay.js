import { sharedSitesOf } from './serve/addresses.js';
import { attachRelay, describeRelay } from './serve/relay.js';

/** Gives Vite's development server the relay that `npm start` has. */
export const devRelay = {
  name: 'relay',
  apply: () => !process.env.OCHIMONO_NO_RELAY,
  async configureServer({ httpServer, middlewares }) {
    httpServer.once('close', await attachRelay(httpServer));
    middlewares.use('/relay.json', (_, response) =>
      describeRelay(response, sharedSitesOf(httpServer)),
    );
  },
};
