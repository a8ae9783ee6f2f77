// Takes a device's changes into its vault, or gives it those that it lacks.
import { sql } from 'kysely';
import { makeKey } from '../../src/formats/online/keys.ts';
import { BATCH, type Asked, type Given, type Sent } from '../../src/formats/sync/requests.ts';
import { Refused } from '../players/refused.ts';
import type { Database, Tables } from '../store/tables.ts';
import type { Room, Spend } from './quota.ts';
import { findVault, inUse, lockVault, type Vault } from './vaults.ts';

/** What a row and its indexes take besides the text. */
const ROW_BYTES = 150;
/** Past this, the device that has been away longest is forgotten. It loses nothing, but compares everything again. */
const MOST_READERS = 50;
/** An earlier start of a device may be another copy of it, as after a move to a new phone, so it is kept a while. */
const EARLIER_START_MS = 7 * 86_400_000;
const SEEN_EVERY_MS = 3_600_000;

type Reader = Tables['readers'];
type Sized = Pick<Tables['sealed_changes'], 'kind' | 'bytes'>;

const readersOf = (db: Database, { id }: Vault) =>
  db.selectFrom('readers').selectAll().where('vault', '=', id).orderBy('seen_at', 'desc').execute();

function growthOf(added: Sized[], removed: Sized[]): Room {
  const sum = (rows: Sized[], areNotes: boolean) =>
    rows.reduce((sum, { kind, bytes }) => sum + ((kind === 'note') === areNotes ? bytes : 0), 0);
  return {
    bytes: sum(added, false) - sum(removed, false),
    note_bytes: sum(added, true) - sum(removed, true),
  };
}

function grow(vault: Vault, { bytes, note_bytes }: Room): void {
  vault.bytes += bytes;
  vault.note_bytes += note_bytes;
}

async function take(db: Database, vault: Vault, changes: Sent[], spend: Spend): Promise<void> {
  const rows = changes.map((change) => ({
    ...change,
    vault: vault.id,
    number: ++vault.head,
    bytes: change.text.length + ROW_BYTES,
  }));
  const replaced = await db
    .deleteFrom('sealed_changes')
    .where('vault', '=', vault.id)
    .where(
      'name',
      'in',
      changes.map(({ name }) => name),
    )
    .returning(['kind', 'bytes'])
    .execute();
  const growth = growthOf(rows, replaced);
  await spend(db, vault, growth);
  await db.insertInto('sealed_changes').values(rows).execute();
  grow(vault, growth);
}

async function give(db: Database, { id, head }: Vault, since: number) {
  const after = (number: number) =>
    db.selectFrom('sealed_changes').where('vault', '=', id).where('number', '>', number);
  // The sizes come first, so that no more is read than is sent.
  const sizes = await after(since)
    .select(['number', 'bytes'])
    .orderBy('number')
    .limit(BATCH.changes)
    .execute();
  let used = 0;
  const last = sizes.filter(({ bytes }) => (used += bytes) - bytes < BATCH.bytes).at(-1);
  if (!last) return { cursor: head };
  const changes = await after(since)
    .select(['name', 'text'])
    .where('number', '<=', last.number)
    .orderBy('number')
    .execute();
  const { count } = await after(last.number)
    .select((eb) => eb.fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  const left = Number(count);
  return { changes, left, cursor: left > 0 ? last.number : head };
}

/** Every device keeps a removal for good, so the vault needs it only until each has stored it. */
async function dropRemovals(db: Database, vault: Vault, readers: Reader[]): Promise<void> {
  const dropped = await db
    .deleteFrom('sealed_changes')
    .where('vault', '=', vault.id)
    // A partial index is used only for a literal.
    .where('kind', '=', sql.lit('removal'))
    .where('number', '<=', Math.min(...readers.map(({ stored }) => stored)))
    .returning(['kind', 'bytes'])
    .execute();
  grow(vault, growthOf([], dropped));
}

/** Gives all the readers that the vault then has. */
async function keepReader(db: Database, own: Reader, readers: Reader[]): Promise<Reader[]> {
  const isOutdated = ({ start, device, seen_at }: Reader) =>
    start === own.start || (device === own.device && own.seen_at - seen_at > EARLIER_START_MS);
  const kept = readers.filter((reader) => !isOutdated(reader)).slice(0, MOST_READERS - 1);
  const starts = [own, ...readers]
    .filter((reader) => !kept.includes(reader))
    .map(({ start }) => start);
  await db
    .deleteFrom('readers')
    .where('vault', '=', own.vault)
    .where('start', 'in', starts)
    .execute();
  await db.insertInto('readers').values(own).execute();
  return [own, ...kept];
}

export async function exchange(
  db: Database,
  request: Asked<'exchange'>,
  spend: Spend,
  now: number,
): Promise<Given<'exchange'>> {
  const { token, device, start, since, changes = [] } = request;
  const isOwn = (reader: Reader) => reader.start === start;
  // Most requests have nothing new either way, and need no write.
  const found = inUse(await findVault(db, token));
  if (changes.length === 0 && since === found.head) {
    const own = (await readersOf(db, found)).find(isOwn);
    if (own?.stored === since && now - own.seen_at < SEEN_EVERY_MS)
      return { cursor: since, round: found.round };
  }

  return db.transaction().execute(async (transaction) => {
    const vault = inUse(await lockVault(transaction, token));
    const readers = await readersOf(transaction, vault);
    const known = readers.find(isOwn);
    // One of the two has been put back to a backup.
    if (since > (known?.given ?? 0) || since < (known?.stored ?? 0)) throw new Refused('wentBack');
    // The others then send their removals again, which a newcomer has missed.
    if (!known) vault.round = makeKey();

    const isTaken = changes.length > 0 && since === vault.head;
    if (isTaken) await take(transaction, vault, changes, spend);
    const answer = isTaken
      ? { isTaken, cursor: vault.head }
      : await give(transaction, vault, since);
    const given = Math.max(answer.cursor, known?.given ?? 0);
    const own = { vault: vault.id, device, start, given, stored: since, seen_at: now };
    await dropRemovals(transaction, vault, await keepReader(transaction, own, readers));
    const { id, ...changed } = vault;
    await transaction.updateTable('vaults').set(changed).where('id', '=', id).execute();
    return { ...answer, round: vault.round };
  });
}
