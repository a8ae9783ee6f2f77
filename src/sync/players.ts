// Carries the player's key for rated play, and replaces it when a device is removed.
import * as v from 'valibot';
import { makeBase64, parseBase64 } from '../formats/base64.ts';
import { digestOf } from '../formats/online/keys.ts';
import { AccountSchema, type Account } from '../formats/online/players.ts';
import type { AccountRequest } from '../formats/online/signed.ts';
import { parseJson } from '../formats/stored/json.ts';
import { checked } from '../formats/stored/schema.ts';
import type { Note } from '../formats/sync/notes.ts';
import { makeSecretKey, publicKeyOf } from '../online/api.ts';
import { forgetPlayerKey, keepPlayerKey, readPlayerKey } from '../storage/player-keys.ts';
import { orFailure } from './failure.ts';
import type { Remote } from './remote.ts';
import type { Vault } from './vault.ts';

type Player = Note<'player'>;

/** One of the players between whom the player has to choose. */
export interface Candidate {
  /** For `choosePlayer`. */
  key: string;
  account: Account;
  /** Whether this device plays as them so far. */
  isOwn: boolean;
}

const ReceiptSchema = v.object({ receipt: v.string() });

const keyOf = ({ keys }: Player) => keys[keys.length - 1];

/** It is named by all of its keys, so that no device's note can replace one that has a later key. */
export const notePlayer = (vault: Vault, player: Player) =>
  vault.note('player', digestOf(player.keys.join()), player);

/** Each player once, with all the keys that they have had. */
function playersIn(vault: Vault): Player[] {
  const all = [...vault.notesOf('player').values()];
  const outgrows = (later: Player, player: Player) =>
    later.keys.includes(keyOf(player)) &&
    (keyOf(later) !== keyOf(player) || later.keys.length > player.keys.length);
  return all.filter((player) => !all.some((other) => outgrows(other, player)));
}

export async function ownPlayerKey(server: string): Promise<string | undefined> {
  const secret = await readPlayerKey(server);
  return secret && makeBase64(secret);
}

/** Tells whether this device's key was news to the vault. */
export async function noteOwnPlayer(vault: Vault, server: string): Promise<boolean> {
  const own = await ownPlayerKey(server);
  if (!own || playersIn(vault).some(({ keys }) => keys.includes(own))) return false;
  return notePlayer(vault, { keys: [own], receipts: [] });
}

/** Notes each player of `from` in `to` with a new key, unless that has been done. Gives all of their old keys. */
export function notePlayersAnew(from: Vault, to: Vault): string[] {
  const players = playersIn(from);
  for (const { keys, receipts } of players)
    if (!playersIn(to).some((noted) => noted.keys.includes(keyOf({ keys, receipts }))))
      notePlayer(to, { keys: [...keys, makeBase64(makeSecretKey())], receipts });
  return players.flatMap(({ keys }) => keys);
}

/** Undefined if the key is not, or is no longer, one that may ask this. */
async function ask(remote: Remote, key: string, request: AccountRequest) {
  const asking = remote.inTime((signal) => remote.api.post(parseBase64(key), request, signal));
  const answer = await orFailure(asking.then(parseJson), ['noPlayer', 'replacedKey', 'badRequest']);
  return typeof answer === 'string' ? undefined : answer;
}

/** Has the server make each change of key, which it may never have heard of, or have forgotten. */
export async function retireKeys(vault: Vault, remote: Remote): Promise<void> {
  for (const { keys, receipts: old } of playersIn(vault)) {
    const receipts: string[] = [];
    for (const [at, next] of keys.slice(1).entries()) {
      const receipt = old.at(at) || undefined;
      const answer = await ask(remote, keys[at], {
        type: 'rekey',
        key: publicKeyOf(parseBase64(next)),
        receipt,
      });
      receipts.push(receipt ?? (answer ? checked(ReceiptSchema, answer).receipt : ''));
    }
    notePlayer(vault, { keys, receipts });
  }
}

/** The keys of the players that have not been dropped, in the same order on every device. */
export function keysInUse(vault: Vault): string[] {
  const dropped = vault.notesOf('choice').get('')?.dropped ?? [];
  const keys = playersIn(vault)
    .filter(({ keys }) => !keys.some((key) => dropped.includes(key)))
    .map(keyOf)
    .sort();
  const { players } = vault.head;
  return players?.among === keys.join() ? [players.used] : keys;
}

export function choosePlayer(vault: Vault, kept: string): void {
  const dropped = playersIn(vault).filter(({ keys }) => !keys.includes(kept));
  if (dropped.length < playersIn(vault).length)
    vault.note('choice', '', { dropped: dropped.map(keyOf) });
}

/**
 * Gives the players to choose between. A key that has no player at the server is passed over without asking.
 * Only the player drops one for good, since the server may get back what it has lost.
 */
export async function findCandidates(vault: Vault, remote: Remote): Promise<Candidate[]> {
  const keys = keysInUse(vault);
  if (keys.length < 2) return [];
  // Another device may have been cut off before it told the server of a new key.
  await retireKeys(vault, remote);
  const own = await latestOwnKey(vault, remote.server);
  const candidates: Candidate[] = [];
  for (const key of keys) {
    const answer = await ask(remote, key, { type: 'account' });
    if (answer)
      candidates.push({ key, account: checked(AccountSchema, answer), isOwn: key === own });
  }
  if (candidates.length > 1) return candidates;
  vault.head.players = { among: keys.join(), used: candidates.at(0)?.key ?? keys[0] };
  await vault.save();
  return [];
}

async function latestOwnKey(vault: Vault, server: string): Promise<string | undefined> {
  const own = await ownPlayerKey(server);
  const player = playersIn(vault).find(({ keys }) => own && keys.includes(own));
  return player && keyOf(player);
}

/** Plays as the vault's player from now on. Until a choice is made, the device stays who it is. */
export async function adoptPlayer(vault: Vault, server: string): Promise<void> {
  const [own, keys] = [await ownPlayerKey(server), keysInUse(vault)];
  const latest = await latestOwnKey(vault, server);
  // A key that the vault has not got yet must not be lost.
  const key = keys.length === 1 && (!own || latest) ? keys[0] : latest;
  if (!key || key === own) return;
  if (own) await forgetPlayerKey({ server, secret: parseBase64(own) }, parseBase64(key));
  else await keepPlayerKey({ server, secret: parseBase64(key) });
}
