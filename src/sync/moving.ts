// Devices move to another vault to leave a removed one behind, or because one of them has been paired into it.
// One device fills it and closes the old one. All then follow, that one too, since another may have been first.
import { parseBase64 } from '../formats/base64.ts';
import { makeKey } from '../formats/online/keys.ts';
import type { Change } from '../formats/stored/change.ts';
import type { Membership } from '../formats/sync/membership.ts';
import type { NoteKind } from '../formats/sync/notes.ts';
import { forgetPlayerKey } from '../storage/player-keys.ts';
import { Exchange, type Visit } from './exchange.ts';
import { orFailure, SyncError } from './failure.ts';
import { hasLeft, noteFormer } from './formers.ts';
import { makeForwarding, openForwarding } from './forwarding.ts';
import { changeMembership, patchMembership } from './membership.ts';
import { noteOwnPlayer, notePlayersAnew, ownPlayerKey } from './players.ts';
import type { Remote } from './remote.ts';
import { noteKey, Vault } from './vault.ts';

/** A backup from before so many moves is too old to be restored. */
const MOST_FORMERS = 20;

/** The notes that hold in another vault too, less these kinds. */
function lastingNotes(vault: Vault, ...left: NoteKind[]): Change[] {
  const passing = [
    ...(['code', 'wanted', 'removed', ...left] as const).map((kind) => noteKey(kind)),
    ...[...vault.notesOf('removed').keys()].map((device) => noteKey('device', device)),
    ...[...vault.notesOf('former').keys()]
      .slice(0, -MOST_FORMERS)
      .map((name) => noteKey('former', name)),
  ];
  return [...vault.head.notes.values()].filter(
    ({ key }) => !passing.some((each) => key.startsWith(each)),
  );
}

/** Only the devices that both vaults list get the new secret. It ends as any request to a closed vault does. */
async function close(
  vault: Vault,
  next: Vault,
  remote: Remote,
  retired?: string[],
): Promise<never> {
  const devices = [...vault.devices.keys()].filter((device) => next.devices.has(device));
  await remote.ask('close', {
    token: vault.token,
    forwarding: makeForwarding(vault, next.secret, devices, retired),
  });
  throw new SyncError('closedVault');
}

/** Nothing that was sealed with the old secret is trusted in the new vault, whatever becomes of the server. */
export async function removeDevices(
  membership: Membership,
  vault: Vault,
  visit: Visit,
): Promise<void> {
  const { removal, server } = membership;
  if (!removal) return;
  const isEmpty = await orFailure(new Exchange(vault, visit).catchUp(), ['noVault']);
  // It has just followed, and has yet to learn who else is here.
  if (isEmpty && !removal.devices.some((device) => vault.devices.has(device)))
    throw new SyncError(isEmpty);
  await noteOwnPlayer(vault, server);

  const next = await new Vault(removal.secret).load();
  next.takeNotes(lastingNotes(vault, 'player'));
  for (const device of removal.devices) next.note('removed', device, {});
  const retired = notePlayersAnew(vault, next);
  await next.save();
  await visit.remote.ask('open', { token: next.token });
  // It is filled first, so that there is always a whole copy. A full server gets the rest once the old one has gone.
  await new Exchange(next, visit).run();
  await close(vault, next, visit.remote, retired);
}

/** A device that is paired into another vault brings the devices of its own along. */
export async function bringAlong(
  membership: Membership,
  vault: Vault,
  visit: Visit,
): Promise<void> {
  const { joining, server } = membership;
  if (!joining) return;
  await orFailure(new Exchange(vault, visit).catchUp(), ['noVault']);
  await noteOwnPlayer(vault, server);

  const next = await new Vault(joining).load();
  const fill = async () => {
    await new Exchange(next, visit).catchUp();
    next.takeNotes(lastingNotes(vault, 'split'));
    // The recovery code that the player has kept ends with its vault.
    if (vault.notesOf('code').get('')?.isKept) next.note('code', '', { isKept: false });
    await next.save();
    await new Exchange(next, visit).run();
  };
  if (!(await orFailure(fill(), ['noVault', 'closedVault'])))
    return close(vault, next, visit.remote);
  await patchMembership(membership, { joining: undefined });
  throw new SyncError('expiredCode');
}

/** Goes where a closed vault points. A move of this device's own that has been overtaken is made again from there. */
export async function follow(membership: Membership, vault: Vault, remote: Remote): Promise<void> {
  const { server, deviceKey, removal } = membership;
  const { forwarding } = await remote.ask('follow', { token: vault.token });
  const { secret, devices, retires } = openForwarding(vault, forwarding, deviceKey);
  if (removal && removal.secret !== secret)
    await remote.ask('erase', { token: new Vault(removal.secret).token });
  const next = secret && (await new Vault(secret).load());
  // Two vaults point to each other if two devices have each taken the other's link in the same moment.
  if (!next || hasLeft(vault, next)) {
    const own = await ownPlayerKey(server);
    if (own && retires(own)) await forgetPlayerKey({ server, secret: parseBase64(own) });
    await patchMembership(membership, {
      status: 'removed',
      removal: undefined,
      joining: undefined,
    });
    return Vault.forgetAll();
  }
  noteFormer(next, vault, forwarding);
  await next.save();
  await changeMembership((old) => {
    if (old?.secret !== vault.secret) return old;
    const unremoved = old.removal?.devices.filter((device) => devices.includes(device)) ?? [];
    return {
      ...old,
      secret: next.secret,
      removal: unremoved.length > 0 ? { devices: unremoved, secret: makeKey() } : undefined,
      joining: old.joining === next.secret ? undefined : old.joining,
    };
  });
  await Vault.forgetAll(next);
}
