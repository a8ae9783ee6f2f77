import { WebSocket } from 'ws';
import { socketOf } from '../../src/formats/online/server-address.ts';

/** What `Network` is to simulated devices, with real sockets and the real clock. A server is its address. */
export class RealNetwork {
  now = Date.now;

  get time() {
    return performance.now();
  }

  connect(server, client) {
    const socket = new WebSocket(socketOf(server), { handshakeTimeout: 2000 });
    let isOpen = true;
    socket.on('error', () => undefined);
    socket.on('open', () => client.opened());
    socket.on('message', (data) => isOpen && client.receive(String(data)));
    socket.on('close', () => isOpen && client.closed());
    return {
      send: (text) => socket.readyState === socket.OPEN && socket.send(text),
      close() {
        isOpen = false;
        socket.terminate();
      },
    };
  }
}
