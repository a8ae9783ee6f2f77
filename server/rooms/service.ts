import type { Logger } from 'pino';
import type { Service } from '../peer.ts';

export interface ServiceOptions {
  /** It is made if it is not there. */
  dataFolder: string;
  log: Logger;
  /** The built `server/bots/worker.ts`. */
  botWorker: URL;
  limits: {
    /** From one address in an hour. */
    players: number;
    rooms: number;
    wrongCodes: number;
    /** In all rooms, counted as the weakest bot. */
    bots: number;
  };
}

export function openService(options: ServiceOptions): Promise<Service> {
  return Promise.reject(new Error(`No rooms in ${options.dataFolder}`));
}
