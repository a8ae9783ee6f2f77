import { hasValue } from '../formats/stored/change.ts';
import { makeRecoveryCode } from '../formats/sync/codes.ts';
import type { Membership } from '../formats/sync/membership.ts';
import { MAX_DEVICE_NAME_LENGTH } from '../formats/sync/notes.ts';
import { publicHalfOf } from './sealing.ts';
import type { Vault } from './vault.ts';
import { readWaiting } from './waiting.ts';

export interface Device {
  id: string;
  name: string;
  isOwn: boolean;
  isBeingRemoved: boolean;
}

/** What the Sync page shows. */
export interface View extends Pick<Membership, 'server' | 'status' | 'syncedAt'> {
  devices: Device[];
  recoveryCode: string;
  isCodeKept: boolean;
  /** How many things have come that this release cannot read. */
  unread: number;
  /** How many have come altered, and have been left out. */
  altered: number;
  /** Whether some devices may have gone to another vault, and have to be paired again. */
  isSplit: boolean;
}

export async function viewOf(membership: Membership, vault: Vault): Promise<View> {
  const { server, status, syncedAt, secret, deviceKey, name, removal } = membership;
  const own = publicHalfOf(deviceKey);
  // This device comes first.
  const devices = new Map([[own, { name }], ...vault.devices]).set(own, { name });
  return {
    server,
    status,
    syncedAt,
    devices: [...devices].map(([id, note]) => ({
      id,
      name: note.name.slice(0, MAX_DEVICE_NAME_LENGTH),
      isOwn: id === own,
      isBeingRemoved: removal?.devices.includes(id) ?? false,
    })),
    recoveryCode: makeRecoveryCode(secret),
    isCodeKept: vault.notesOf('code').get('')?.isKept ?? false,
    unread: [...(await readWaiting()).values()].filter(hasValue).length,
    altered: vault.head.altered.length,
    isSplit: [...vault.notesOf('split').values()].some(({ isSeen }) => !isSeen),
  };
}
