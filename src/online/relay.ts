/** A room's topics: what each seat sends to the other, requests to the host, and its broadcasts. */
export type Topic = '0' | '1' | 'ask' | 'all';

export const topicOf = (seat: number): Topic => (seat === 0 ? '0' : '1');

/** Passes a room's packets on. It may lose, double, delay or reorder them. */
export interface Relay {
  readonly isConnected: boolean;
  send(topic: Topic, packet: Uint8Array): void;
  /** From now on `receive` is given the packets of these topics, and of no others. */
  listen(topics: Topic[], receive: (topic: Topic, packet: Uint8Array) => void): void;
}

/** The time in ms. It never goes back. */
export type Clock = () => number;

export interface Clocks {
  now: Clock;
  /** Gives each message its stamp, which is higher than any before it, even across a reload. */
  stamp: Clock;
}
