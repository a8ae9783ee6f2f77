// Sync as the app sees it: what to show, and what the player can do. One thing happens at a time.
import { makeKey } from '../formats/online/keys.ts';
import type { Membership } from '../formats/sync/membership.ts';
import { observable } from '../runtime/observable.ts';
import type { Progress, Visit } from './exchange.ts';
import { failureOf, orFailure, SyncError, type Failure } from './failure.ts';
import { noteSplitsSeen } from './formers.ts';
import { takeWaiting } from './holdings.ts';
import { changeMembership, patchMembership, readMembership } from './membership.ts';
import { follow } from './moving.ts';
import { Offer } from './pairing.ts';
import { choosePlayer } from './players.ts';
import { Remote } from './remote.ts';
import { syncVault, type Result } from './run.ts';
import { makePrivateKey, publicHalfOf } from './sealing.ts';
import { Vault } from './vault.ts';
import { viewOf, type Device, type View } from './view.ts';

type Work<T> = (membership: Membership, vault: Vault, visit: Visit) => Promise<T>;

const NO_RESULT: Result = { tooLarge: 0, candidates: [] };

export class Sync {
  /** Null if sync has never been on here, and undefined until that is known. */
  @observable view?: View | null;
  @observable isRunning = false;
  /** Set while a run is moving changes. */
  @observable progress?: Progress;
  /** Why the last run did not end well. `noVault` is a question, which `turnOn` or `turnOff` answers. */
  @observable failure?: Failure;
  @observable result = NO_RESULT;

  #vault?: Vault;
  #last: Promise<unknown> = Promise.resolve();
  #queued?: Promise<void>;
  #runs = new AbortController();
  #hasTriedWaiting = false;

  /** Syncs if sync is on, after any run that is under way. It does not reject, but sets `failure`. */
  run(): Promise<void> {
    const { signal } = this.#runs;
    return (this.#queued ??= this.#inTurn(async () => {
      if (signal.aborted) return;
      this.#queued = undefined;
      this.isRunning = true;
      try {
        if (!this.#hasTriedWaiting) await takeWaiting(signal);
        this.#hasTriedWaiting = true;
        await this.#refresh();
        if (this.view?.status === 'on') await this.#sync(signal);
      } catch (error) {
        if (error !== signal.reason) this.failure = failureOf(error);
      } finally {
        [this.isRunning, this.progress] = [false, undefined];
      }
    }));
  }

  /** Stops the runs that have been asked for. The next goes on from where they were. */
  interrupt(): void {
    this.#runs.abort();
    this.#runs = new AbortController();
    this.#queued = undefined;
  }

  // The rest is what the player asks for. `failureOf` names what it throws, and a run follows each.

  /** Makes the vault, or makes it again in answer to `noVault`. `name` is for a device that has none yet. */
  turnOn(server: string, name: string): Promise<void> {
    return this.#act(async () => {
      const isKept = (old?: Membership) => old?.server === server && old.status !== 'removed';
      await changeMembership((old) =>
        isKept(old)
          ? old
          : { server, name, secret: makeKey(), deviceKey: makePrivateKey(), status: 'off' },
      );
      await this.#inVault(async (membership, { token }, { remote }) => {
        // One that has been off does not know that the copy may have been erased since, so its run asks first.
        if (membership.status === 'on' || !membership.syncedAt) await remote.ask('open', { token });
        await patchMembership(membership, { status: 'on' });
      });
    });
  }

  /** The device keeps its keys, so it can be turned on again without pairing. It works offline too. */
  turnOff(): Promise<void> {
    return this.#act(async () => {
      const membership = await changeMembership((old) =>
        old?.status === 'removed' ? undefined : old && { ...old, status: 'off' as const },
      );
      if (!membership) return;
      const { token, keys } = new Vault(membership.secret);
      // The server need not keep removals for it any more.
      const device = keys.nameOf(publicHalfOf(membership.deviceKey));
      void new Remote(membership.server).ask('leave', { token, device }).catch(failureOf);
    });
  }

  /** Erases the server's copy, and turns sync off here. */
  erase(): Promise<void> {
    return this.#actInVault(async (membership, { token }, { remote }) => {
      const { removal } = membership;
      await remote.ask('erase', { token });
      if (removal) await remote.ask('erase', { token: new Vault(removal.secret).token });
      await patchMembership(membership, { status: 'off', syncedAt: undefined });
    });
  }

  /** The run that follows does the work, and so does any later one until the device is gone from the view. */
  remove(device: string): Promise<void> {
    return this.#actInVault((membership) => {
      const { devices = [], secret = makeKey() } = membership.removal ?? {};
      return patchMembership(membership, { removal: { devices: [...devices, device], secret } });
    });
  }

  rename(name: string): Promise<void> {
    return this.#actInVault((membership) => patchMembership(membership, { name }));
  }

  noteCodeKept(): Promise<void> {
    return this.#actInVault((_, vault) => (vault.note('code', '', { isKept: true }), vault.save()));
  }

  noteSplitSeen(): Promise<void> {
    return this.#actInVault((_, vault) => (noteSplitsSeen(vault), vault.save()));
  }

  /** `key` is one of the candidates'. */
  keepPlayer(key: string): Promise<void> {
    return this.#actInVault((_, vault) => (choosePlayer(vault, key), vault.save()));
  }

  /** Sync has to be on. */
  async offer(): Promise<Offer> {
    // An offer of a secret that is about to be replaced would be of no use.
    const isMoving = (own?: Membership) => Boolean(own?.removal ?? own?.joining);
    if (isMoving(await readMembership())) await this.run();
    const offer = await this.#act(() =>
      this.#inVault(async (membership, { token, secret }, { remote }) => {
        if (isMoving(membership)) throw new SyncError(this.failure ?? 'unreachable');
        await remote.ask('survey', { token });
        return Offer.make(membership.server, secret);
      }),
    );
    return this.#runAfter(offer);
  }

  /** The offer that was on show before a reload, or is in another tab. */
  async openOffer(): Promise<Offer | undefined> {
    const own = await readMembership();
    const offer = own?.status === 'on' ? await Offer.resume(own.server, own.secret) : undefined;
    return offer && this.#runAfter(offer);
  }

  /** The room that the vault takes, and when each device was last there. */
  async survey() {
    const { view } = this;
    if (!view || !this.#vault) throw new SyncError('noVault');
    const { token, keys } = this.#vault;
    const { seenAt, ...room } = await new Remote(view.server).ask('survey', { token });
    return {
      ...room,
      seenAt: (device: Device): number | undefined => seenAt[keys.nameOf(device.id)],
    };
  }

  /**
   * Joins the vault of a secret that came by pairing or as a recovery code. It fails with `noVault` or
   * `closedVault` if that has been erased or replaced. False if the device was in it already.
   */
  join(server: string, secret: string, { name = '', isRecovery = false }): Promise<boolean> {
    return this.#act(async () => {
      const next = await new Vault(secret).load();
      await new Remote(server).ask('survey', { token: next.token });
      const isPaired = (own?: Membership) => own?.status === 'on' && own.server === server;
      // Its own vault may have moved, perhaps to this very one.
      if (isPaired(await readMembership()))
        await orFailure(
          this.#inVault((_, { token }, { remote }) => remote.ask('survey', { token })),
          ['noVault', 'removed'],
        );
      const old = await readMembership();
      if (old?.secret === secret && old.server === server) {
        await patchMembership(old, { status: 'on' });
        return false;
      }
      next.head.isRecovering = isRecovery;
      await next.save();
      if (old && isPaired(old)) await patchMembership(old, { joining: secret });
      else {
        // A new key, since the old one may have been removed from that vault.
        await changeMembership(() => ({
          server,
          secret,
          name: old?.name ?? name,
          deviceKey: makePrivateKey(),
          status: 'on' as const,
        }));
        await Vault.forgetAll(next);
      }
      return true;
    });
  }

  #runAfter(offer: Offer): Offer {
    void offer.ended.then(() => (offer.isDone ? this.run() : undefined));
    return offer;
  }

  async #sync(signal: AbortSignal): Promise<void> {
    try {
      await this.#inVault(async (membership, vault, visit) => {
        this.result = await syncVault(membership, vault, visit, this.result.candidates);
        this.failure = this.result.full;
        if (!this.failure) await patchMembership(membership, { syncedAt: Date.now() });
      }, signal);
    } finally {
      if (!signal.aborted) await this.#refresh();
    }
  }

  /** Works in the device's vault, and first follows it if it has moved. */
  async #inVault<T>(work: Work<T>, signal?: AbortSignal): Promise<T> {
    for (;;) {
      const membership = await readMembership();
      if (!membership || membership.status === 'removed') throw new SyncError('removed');
      const vault = await this.#open(membership);
      const visit: Visit = {
        remote: new Remote(membership.server, signal),
        device: publicHalfOf(membership.deviceKey),
        wasFull: this.result.full !== undefined,
        onProgress: (progress) => (this.progress = progress),
      };
      const outcome = await orFailure(work(membership, vault, visit), ['closedVault']);
      if (outcome !== 'closedVault') return outcome;
      await follow(membership, vault, visit.remote);
    }
  }

  #open({ secret }: Membership): Promise<Vault> {
    if (this.#vault?.secret !== secret) this.#vault = new Vault(secret);
    return this.#vault.load();
  }

  async #refresh(): Promise<void> {
    const membership = await readMembership();
    if (membership?.status !== 'on') [this.failure, this.result] = [undefined, NO_RESULT];
    this.view = membership ? await viewOf(membership, await this.#open(membership)) : null;
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#last.then(work);
    this.#last = turn.catch(() => undefined);
    return turn;
  }

  #act<T>(work: () => Promise<T>): Promise<T> {
    this.interrupt();
    const acting = this.#inTurn(() => work().finally(() => this.#refresh()));
    void this.run();
    return acting;
  }

  async #actInVault(work: Work<unknown>): Promise<void> {
    await this.#act(() => this.#inVault(work));
  }
}
