// The vaults that the devices have left. A server that goes back to a backup has them open again.
import { digestOf } from '../formats/online/keys.ts';
import { retireKeys } from './players.ts';
import type { Remote } from './remote.ts';
import type { Vault } from './vault.ts';

export const hasLeft = (vault: Vault, { token }: Vault): boolean =>
  vault.notesOf('former').has(digestOf(token));

export function noteFormer(vault: Vault, { token }: Vault, forwarding: string): void {
  vault.note('former', digestOf(token), { token, forwarding });
  vault.head.isSecured = false;
}

/** Sees that no removed device has a way in. Tells whether one had. */
export async function secure(vault: Vault, remote: Remote): Promise<boolean> {
  let wasAnyOpen = false;
  for (const former of vault.notesOf('former').values()) {
    const { wasOpen, forwarding } = await remote.ask('close', former);
    wasAnyOpen ||= wasOpen;
    // Someone has closed it first. It may have been a removed device, so nobody here goes where it points.
    if (forwarding !== former.forwarding && !vault.notesOf('split').has(digestOf(forwarding)))
      vault.note('split', digestOf(forwarding), { isSeen: false });
  }
  await retireKeys(vault, remote);
  vault.head.isSecured = true;
  await vault.save();
  return wasAnyOpen;
}

export function noteSplitsSeen(vault: Vault): void {
  for (const name of vault.notesOf('split').keys()) vault.note('split', name, { isSeen: true });
}
