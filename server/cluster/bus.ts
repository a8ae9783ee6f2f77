import { connect, type NatsConnection } from '@nats-io/transport-node';
import { reasonOf } from '../store/location.ts';

/** The others give a process up after three seconds, so it has to be back soon after NATS is. */
const RECONNECT_MS = 250;

/** NATS, as the processes of a site use it. A message may be lost, but is never late behind a later one. */
export class Bus {
  private constructor(private readonly nats: NatsConnection) {}

  /** `urls` are parted by commas. The first may have a user and a password, or a token in the user's place. */
  static async open(urls: string): Promise<Bus> {
    try {
      const servers = urls.split(',').map((each) => new URL(each.trim()));
      const [user, pass] = [servers[0].username, servers[0].password].map(decodeURIComponent);
      const nats = await connect({
        servers: servers.map(({ host }) => host),
        ...(pass ? { user, pass } : user && { token: user }),
        ...(servers[0].protocol === 'tls:' && { tls: {} }),
        maxReconnectAttempts: -1,
        reconnectTimeWait: RECONNECT_MS,
        ignoreAuthErrorAbort: true,
      });
      return new Bus(nats);
    } catch (cause) {
      throw new Error(`Cannot use the NATS that NATS_URL names: ${reasonOf(cause)}.`, { cause });
    }
  }

  send(subject: string, message: object): void {
    if (!this.nats.isClosed()) this.nats.publish(`ochimono.${subject}`, JSON.stringify(message));
  }

  /** Until the function that it returns is called. */
  listen<T>(subject: string, hear: (message: T) => void): () => void {
    const subscription = this.nats.subscribe(`ochimono.${subject}`, {
      callback: (error, message) => void (error ?? hear(message.json<T>())),
    });
    return () => subscription.unsubscribe();
  }

  /** It first sends what is waiting, if NATS is there to take it. */
  close(): Promise<void> {
    return this.nats.close();
  }
}
