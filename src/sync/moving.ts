// To remove a device, the others move to a new vault with a new secret, and close the old one behind
// them. Nothing that was sealed with the old secret is trusted there, whatever becomes of the server.
import { parseBase64 } from '../formats/base64.ts';
import { digestOf, makeKey } from '../formats/online/keys.ts';
import type { Change } from '../formats/stored/change.ts';
import type { Membership } from '../formats/sync/membership.ts';
import { forgetPlayerKey } from '../storage/player-keys.ts';
import { Exchange, type Visit } from './exchange.ts';
import { orFailure, SyncError } from './failure.ts';
import { makeForwarding, openForwarding } from './forwarding.ts';
import { changeMembership, patchMembership } from './membership.ts';
import { noteOwnPlayer, notePlayersAnew, ownPlayerKey, retireKeys } from './players.ts';
import type { Remote } from './remote.ts';
import { noteKey, Vault } from './vault.ts';

/** A backup from before so many removals is too old to be restored. */
const MOST_FORMERS = 20;

const devicesOf = (vault: Vault) => [...vault.notesOf('device').keys()];

/** The notes that hold in another vault too. */
function lastingNotes(vault: Vault): Change[] {
  const oldFormers = [...vault.notesOf('former').keys()].slice(0, -MOST_FORMERS);
  const passing = [
    noteKey('code'),
    noteKey('wanted'),
    ...oldFormers.map((name) => noteKey('former', name)),
  ];
  return [...vault.head.notes.values()].filter(
    ({ key }) => !passing.some((each) => key.startsWith(each)),
  );
}

export function noteFormer(vault: Vault, { token }: Vault, forwarding: string): void {
  vault.note('former', digestOf(token), { token, forwarding });
  vault.head.isSecured = false;
}

/** Fills the next vault before it closes this one, so that at every moment one of them has everything. */
export async function removeDevices(
  membership: Membership,
  vault: Vault,
  visit: Visit,
): Promise<void> {
  const { removal, server } = membership;
  if (!removal) return;
  const { remote } = visit;
  const isRemoved = (device: string) => removal.devices.includes(device);
  const next = await new Vault(removal.secret).load();
  const isEmpty = await orFailure(new Exchange(vault, visit).catchUp(), ['noVault']);
  if (!devicesOf(vault).some(isRemoved)) {
    if (isEmpty) throw new SyncError(isEmpty);
    // Another device has removed them already.
    await remote.ask('erase', { token: next.token });
    return void (await patchMembership(membership, { removal: undefined }));
  }

  await noteOwnPlayer(vault, server);
  const dropped = removal.devices.map((device) => noteKey('device', device));
  const stays = ({ key }: Change) => !dropped.includes(key) && !key.startsWith(noteKey('player'));
  next.takeNotes(lastingNotes(vault).filter(stays));
  const retired = notePlayersAnew(vault, next);
  await next.save();
  await remote.ask('open', { token: next.token });
  // If the server is full, the rest is sent once the old vault has made room.
  await new Exchange(next, visit).run();
  const forwarding = makeForwarding(vault, next.secret, devicesOf(next), retired);
  await remote.ask('close', { token: vault.token, forwarding });
  // From here on, this device is like any other that finds the vault closed.
  throw new SyncError('closedVault');
}

/** Goes where a closed vault points. The device that closed it goes the same way, since another may have been first. */
export async function follow(membership: Membership, vault: Vault, remote: Remote): Promise<void> {
  const { server, deviceKey, removal } = membership;
  const { forwarding } = await remote.ask('follow', { token: vault.token });
  const { secret, retires } = openForwarding(vault, forwarding, deviceKey);
  if (removal && removal.secret !== secret)
    await remote.ask('erase', { token: new Vault(removal.secret).token });
  if (!secret) {
    const own = await ownPlayerKey(server);
    if (own && retires(own)) await forgetPlayerKey({ server, secret: parseBase64(own) });
    await patchMembership(membership, { status: 'removed', removal: undefined });
    return Vault.forgetAll();
  }
  const next = await new Vault(secret).load();
  noteFormer(next, vault, forwarding);
  await next.save();
  // A removal that another device's move has overtaken is made again from there.
  const again = (old?: Membership['removal']) =>
    old && old.secret !== secret ? { ...old, secret: makeKey() } : undefined;
  await changeMembership((old) =>
    old?.secret === vault.secret ? { ...old, secret, removal: again(old.removal) } : old,
  );
  await Vault.forgetAll(next);
}

/** A device that is paired into another vault brings the devices of its own along. */
export function bringAlong(from: Vault, to: Vault): void {
  // As when two devices each take the other's link. Each would close the vault that the other goes to.
  if (from.notesOf('former').has(digestOf(to.token))) throw new SyncError('closedVault');
  to.takeNotes(lastingNotes(from));
  noteFormer(to, from, makeForwarding(from, to.secret, devicesOf(from)));
  // The recovery code that the player has kept ends with its vault.
  if (from.notesOf('code').get('')?.isKept) to.note('code', '', { isKept: false });
}

/** Sees that no removed device has a way in. Tells whether one had, as after the server went back. */
export async function secure(vault: Vault, remote: Remote): Promise<boolean> {
  let wasAnyOpen = false;
  for (const former of vault.notesOf('former').values())
    if ((await remote.ask('close', former)).wasOpen) wasAnyOpen = true;
  await retireKeys(vault, remote);
  vault.head.isSecured = true;
  await vault.save();
  return wasAnyOpen;
}
