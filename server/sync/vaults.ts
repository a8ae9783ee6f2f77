// A vault holds one player's sealed changes. The server has only a digest of the token that opens it.
import { digestOf, makeKey } from '../../src/formats/online/keys.ts';
import type { Given } from '../../src/formats/sync/requests.ts';
import { Refused } from '../players/refused.ts';
import type { Database, Tables } from '../store/tables.ts';

export type Vault = Tables['vaults'];

/** What a vault takes besides its changes. */
export const VAULT_BYTES = 200;

export const findVault = (db: Database, token: string) =>
  db.selectFrom('vaults').selectAll().where('id', '=', digestOf(token)).executeTakeFirst();

/** Keeps other transactions from changing it until this one ends. */
export const lockVault = (db: Database, token: string) =>
  db
    .updateTable('vaults')
    .set((eb) => ({ head: eb.ref('head') }))
    .where('id', '=', digestOf(token))
    .returningAll()
    .executeTakeFirst();

export function inUse(vault: Vault | undefined): Vault {
  if (!vault) throw new Refused('noVault');
  if (vault.forwarding !== null) throw new Refused('closedVault');
  return vault;
}

export async function addVault(db: Database, token: string): Promise<void> {
  await db
    .insertInto('vaults')
    .values({ id: digestOf(token), head: 0, round: makeKey(), bytes: 0, note_bytes: VAULT_BYTES })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The first forwarding stays. Tells whether the vault was open and had anything. */
export function closeVault(db: Database, token: string, forwarding: string): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const vault = await lockVault(transaction, token);
    if (vault?.forwarding !== null) return false;
    const { id } = vault;
    for (const table of ['sealed_changes', 'readers'] as const)
      await transaction.deleteFrom(table).where('vault', '=', id).execute();
    const closed = { forwarding, bytes: 0, note_bytes: VAULT_BYTES + forwarding.length };
    await transaction.updateTable('vaults').set(closed).where('id', '=', id).execute();
    return vault.head > 0;
  });
}

/** A closed vault stays, or a device that has not heard of a removal could fill it again. */
export async function eraseVault(db: Database, token: string): Promise<void> {
  await db
    .deleteFrom('vaults')
    .where('id', '=', digestOf(token))
    .where('forwarding', 'is', null)
    .execute();
  if ((await findVault(db, token))?.forwarding) throw new Refused('closedVault');
}

export async function surveyOf(
  db: Database,
  { id, bytes }: Vault,
  limit: number,
): Promise<Given<'survey'>> {
  const readers = await db.selectFrom('readers').selectAll().where('vault', '=', id).execute();
  return {
    bytes,
    limit,
    seenAt: Object.fromEntries(readers.map((each) => [each.device, each.seen_at])),
  };
}
