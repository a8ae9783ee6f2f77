/** One client's connection, as the rooms see it. */
export interface Peer {
  /** What its limits are counted by. */
  readonly address: string;
  /** The server was nearly full when it came, so it may stay only to go on with a match. */
  readonly isSpare: boolean;
  send(text: string): void;
  /** Closes it once all that was sent has gone. */
  close(): void;
}

/** The rooms' side of one connection. */
export interface Visitor {
  /** False until it has been let into a room. */
  readonly isInRoom: boolean;
  receive(text: string): void;
  closed(): void;
}

/** What the sockets are served by. */
export interface Service {
  connect(peer: Peer): Visitor;
  /** Whether it can store what it is told. */
  isHealthy(): Promise<boolean>;
  /** Stores what is unstored, and lets go of the database, the workers and the timers. */
  close(): Promise<void>;
}
