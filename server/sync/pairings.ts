// Passes a few sealed messages between a device that has a vault and one that is being added to it.
import { PAIRING_MS, type Asked, type Given } from '../../src/formats/sync/requests.ts';
import { Refused } from '../players/refused.ts';
import { makeCode } from '../rooms/document.ts';
import type { Database, Tables } from '../store/tables.ts';

/** Whoever has typed the code at the last moment still has this long to compare the digits. */
const COMPARING_MS = 180_000;
/** Until then, a code that has expired or been used can be told from a mistyped one. */
const KEPT_MS = 86_400_000;

type Pairing = Tables['pairings'];
type Lookup = 'host' | 'guest' | 'link' | 'code';

const find = (db: Database, by: Lookup, value: string) =>
  db.selectFrom('pairings').selectAll().where(by, '=', value).executeTakeFirst();

function stillOn(pairing: Pairing | undefined, now: number): Pairing {
  if (pairing?.cancelled_at) throw new Refused('cancelledCode');
  if (!pairing || now >= pairing.expires_at) throw new Refused('expiredCode');
  return pairing;
}

export async function offer(
  db: Database,
  asked: Asked<'offer'>,
  now: number,
): Promise<Given<'offer'>> {
  const { host, link, gift, commitment } = asked;
  for (;;) {
    await db
      .insertInto('pairings')
      .values({ host, link, code: makeCode(), gift, commitment, expires_at: now + PAIRING_MS })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const made = await find(db, 'link', link);
    if (made?.host === host) return { code: made.code };
    // Otherwise it was only the code that was taken.
    if (made ?? (await find(db, 'host', host))) throw new Refused('badRequest');
  }
}

/** The link and the code are good for one guest between them, who may ask again if the answer is lost. */
async function take(
  db: Database,
  way: 'link' | 'code',
  value: string,
  guest: string,
  now: number,
): Promise<Pairing> {
  if (!(await find(db, 'guest', guest)))
    await db
      .updateTable('pairings')
      .set({ guest, way, ...(way === 'code' && { gift: null }) })
      .where(way, '=', value)
      .where('guest', 'is', null)
      .where('cancelled_at', 'is', null)
      .where('expires_at', '>', now)
      .execute();
  const pairing = await find(db, way, value);
  // A link has a checksum, so one that is unknown is not mistyped.
  if (!pairing && way === 'code') throw new Refused('unknownCode');
  if (pairing?.guest && (pairing.guest !== guest || pairing.way !== way))
    throw new Refused('usedCode');
  if (stillOn(pairing, now).guest !== guest) throw new Refused('badRequest');
  return stillOn(pairing, now);
}

export async function takeLink(
  db: Database,
  { link, guest }: Asked<'takeLink'>,
  now: number,
): Promise<Given<'takeLink'>> {
  const { gift } = await take(db, 'link', link, guest, now);
  if (!gift) throw new Refused('expiredCode');
  return { gift };
}

export async function takeCode(
  db: Database,
  { code, guest }: Asked<'takeCode'>,
  now: number,
): Promise<Given<'takeCode'>> {
  const { host, commitment, expires_at } = await take(db, 'code', code, guest, now);
  if (expires_at < now + COMPARING_MS)
    await db
      .updateTable('pairings')
      .set({ expires_at: now + COMPARING_MS })
      .where('host', '=', host)
      .where('host_key', 'is', null)
      .execute();
  return { commitment };
}

export async function hearHost(
  db: Database,
  { host, hostKey, gift }: Asked<'host'>,
  now: number,
): Promise<Given<'host'>> {
  const pairing = await find(db, 'host', host);
  // The host may have been asleep while its link was used.
  if (pairing?.way === 'link') return { isLinkUsed: true };
  const { guest_key, host_key } = stillOn(pairing, now);
  if (guest_key && hostKey && (gift ?? !host_key))
    await db
      .updateTable('pairings')
      .set({ host_key: hostKey, gift })
      .where('host', '=', host)
      .execute();
  return { isLinkUsed: false, guestKey: guest_key ?? undefined };
}

export async function hearGuest(
  db: Database,
  { guest, guestKey }: Asked<'guest'>,
  now: number,
): Promise<Given<'guest'>> {
  const { guest_key, host_key, gift } = stillOn(await find(db, 'guest', guest), now);
  if (!guest_key)
    await db
      .updateTable('pairings')
      .set({ guest_key: guestKey })
      .where('guest', '=', guest)
      .execute();
  return { hostKey: host_key ?? undefined, gift: gift ?? undefined };
}

export async function cancel(db: Database, { party }: Asked<'cancel'>, now: number): Promise<void> {
  await db
    .updateTable('pairings')
    .set({ cancelled_at: now, gift: null })
    .where((eb) => eb('host', '=', party).or('guest', '=', party))
    .execute();
}

/** With its gift gone, an old link opens nothing even for someone who has the database. */
export async function forgetOldPairings(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('pairings')
    .where('expires_at', '<', now - KEPT_MS)
    .execute();
  await db
    .updateTable('pairings')
    .set({ gift: null })
    .where('expires_at', '<', now)
    .where('gift', 'is not', null)
    .execute();
}
