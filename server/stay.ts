import type { News, Refusal } from '../src/formats/online/news.ts';
import type { Peer } from './peer.ts';

/** A connection that has been let into a room, the queue or a ranked game. */
export interface Stay {
  /** It throws a FormatError for a message that makes no sense there. */
  receive(text: string): void | Promise<void>;
  /** The connection has closed, or is about to be closed. */
  end(): void;
}

/** The answer to a greeting: a way in, a refusal, or null if all has been said. */
export type Admission = (() => Stay) | Refusal | null;

export const tell = (peer: Peer, news: News): void => peer.send(JSON.stringify(news));

export function refuse(peer: Peer, reason: Refusal): void {
  tell(peer, { type: 'refused', reason });
  peer.close();
}
