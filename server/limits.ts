/** What `--limit` can change: each default, and what `--help` says of it. */
export const LIMITS = {
  messageBytes: [16_000, 'the size of a message'],
  messagesASecond: [100, 'on one connection'],
  backlogBytes: [128_000, 'waiting for a client that has stopped reading'],
  idleSeconds: [30, 'for a connection that is silent, or gets into no room'],
  addressConnections: [500, 'from one address'],
  connections: [10_000, 'in all; the last tenth is kept for those in a match'],
  players: [500, 'new ones, from one address in an hour'],
  rooms: [500, 'new ones, from one address in an hour'],
  wrongCodes: [500, 'from one address in an hour'],
  addressRequests: [6000, 'to the API, from one address in a minute'],
  playerRequests: [120, 'signed ones, by one player in a minute'],
  vaultMegabytes: [100, 'of sync data, for one player'],
  addressMegabytes: [500, 'of new sync data, from one address in a day'],
  syncMegabytes: [10_000, 'of sync data in all'],
  bots: [200, 'in all rooms, counted as the weakest bot'],
} as const;

export type Limits = Record<keyof typeof LIMITS, number>;

export const DEFAULT_LIMITS = Object.fromEntries(
  Object.entries(LIMITS).map(([name, [value]]) => [name, value]),
) as Limits;
