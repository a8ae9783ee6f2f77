// All of sync that every device loads. The rest is fetched only once the player has chosen sync.
import { effect, signal } from '@preact/signals-core';
import { orUnread } from '../../storage/errors.ts';
import type { Failure } from '../../sync/failure.ts';
import { readMembership } from '../../sync/membership.ts';
import { isPlaying } from './playing.ts';

/** Safari keeps a site's data for so long, so an older sync is no protection. */
const WEEK_MS = 7 * 24 * 3600 * 1000;

/** From then on sync runs by itself. */
export const loadSync = () =>
  import('./live-sync.ts').then(({ sync, ownScreen, pairScreen }) => ({
    sync,
    ownScreen,
    pairScreen,
  }));

/** Loads sync if this device has it on, or when another tab has turned it on. */
export function startSync(): void {
  const isWanted = signal(false);
  async function look(): Promise<void> {
    if (isWanted.value) return;
    const membership = await orUnread(readMembership());
    isWanted.value ||= membership !== undefined && membership.status !== 'off';
  }
  void look();
  addEventListener('focus', () => void look());
  document.addEventListener('visibilitychange', () => document.hidden || void look());
  // The Sync page says so if the code cannot be had.
  effect(() => void (isWanted.value && !isPlaying.value && loadSync().catch(() => undefined)));
}

/** A first sync that is still under way counts. */
export async function isSyncWorking(): Promise<boolean> {
  const { status, syncedAt = Date.now() } = (await readMembership()) ?? {};
  return status === 'on' && Date.now() - syncedAt < WEEK_MS;
}

/** Waits for a run if this device syncs with `server`. `none` is for one that is paired with nothing there. */
export async function catchUpWith(server: string): Promise<Failure | 'done' | 'off' | 'none'> {
  const membership = await readMembership();
  if (membership?.server !== server || membership.status === 'removed') return 'none';
  if (membership.status === 'off') return 'off';
  const { sync } = (await loadSync().catch(() => undefined)) ?? {};
  if (!sync) return 'unreachable';
  await sync.run();
  if (sync.failure === 'otherTab') await sync.run();
  return sync.view?.status === 'removed' ? 'none' : (sync.failure ?? 'done');
}
