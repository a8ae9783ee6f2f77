// The page's one sync, which outlasts any screen.
import { effect, signal } from '@preact/signals-core';
import { watch } from '../../runtime/observable.ts';
import { Sync } from '../../sync/sync.ts';
import { ownServer } from '../../widgets/servers.ts';
import { isSyncOn, isTakingIn } from '../../widgets/sync-state.ts';
import { nameOfDevice } from './device-name.ts';
import { Schedule } from './schedule.ts';

export const sync = new Sync();
export const schedule = new Schedule(sync);

type News = 'added' | 'joined' | 'recovered' | 'alreadyIn' | 'erased';

/** What came of the last thing that the player did, until it has been seen on the Sync page. */
export const news = signal<News | undefined>(undefined);

// It is no longer true once another tab has turned sync on or off.
watch(
  () => sync.view?.status,
  () => (news.value = undefined),
);

/** A device that has been off goes back to its own vault, whichever server Settings names. */
export const turnOn = (server = sync.view?.server ?? ownServer()): Promise<void> =>
  sync.turnOn(server, nameOfDevice());

effect(() => {
  const { view, progress } = sync;
  if (view !== undefined) isSyncOn.value = view?.status === 'on';
  isTakingIn.value = progress?.isSending === false && progress.done < progress.total;
});
schedule.onLook();
