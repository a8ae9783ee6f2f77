import { MAX_PLAYER_NAME_LENGTH } from '../../src/catalogue/variant.ts';
import type { ApiRefusal } from '../../src/formats/online/signed.ts';

/** The HTTP status of each, and what a program's author or the operator is told. The app has its own words. */
const REFUSALS = {
  unsigned: [401, 'The request is not signed, or its signature is wrong.'],
  otherServer: [401, 'The request was signed for another server.'],
  stale: [401, 'The request’s time is too far from the server’s.'],
  replayed: [401, 'This request has been made before.'],
  noPlayer: [401, 'No player has this key.'],
  banned: [403, 'This player is banned.'],
  foreignSite: [403, 'The server does not allow pages of this site.'],
  tooOften: [429, 'There have been too many requests. Wait a minute.'],
  tooMany: [429, 'Too many new players or wrong codes have come from this address. Wait an hour.'],
  tooLarge: [413, 'The request is too large.'],
  badRequest: [400, 'The request is not understood.'],
  notFound: [404, 'There is no such thing.'],
  badName: [
    400,
    `A name has 2 to ${MAX_PLAYER_NAME_LENGTH} letters or digits, which a space, - or _ may part.`,
  ],
  offensiveName: [400, 'That name may offend.'],
  takenName: [409, 'That name is taken, or looks like one that is.'],
  replacedKey: [401, 'This key has been replaced.'],
  noVault: [404, 'No vault has this token.'],
  closedVault: [410, 'This vault has been closed.'],
  wentBack: [409, 'The server does not have what it gave this device.'],
  vaultFull: [507, 'This vault is full.'],
  dayFull: [429, 'Too much sync data has come from this address. Wait a day.'],
  serverFull: [507, 'The server has no room for more sync data.'],
  unknownCode: [404, 'There is no such pairing code.'],
  usedCode: [410, 'This link or code has been used.'],
  expiredCode: [410, 'This link or code has expired.'],
  cancelledCode: [410, 'This pairing has been cancelled.'],
  self: [400, 'Players cannot block or report themselves.'],
  tooManyBlocks: [400, 'This player has blocked as many others as they may.'],
} as const satisfies Record<ApiRefusal, [number, string]>;

export class Refused extends Error {
  constructor(
    readonly reason: ApiRefusal,
    message: string = REFUSALS[reason][1],
  ) {
    super(message);
  }

  get status() {
    return REFUSALS[this.reason][0];
  }
}
