// The built-in relay in a process of its own, on the port given. It needs no build of the app.
import { createServer } from 'node:http';
import { attachRelay } from '../../scripts/serve/relay.js';

const server = createServer();
await attachRelay(server);
server.listen(Number(process.argv[2]), '127.0.0.1');
