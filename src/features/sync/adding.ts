import { makePairingAddress } from '../../formats/sync/codes.ts';
import { observable, watch } from '../../runtime/observable.ts';
import type { Offer } from '../../sync/pairing.ts';
import { Attempt } from '../../widgets/attempt.ts';
import { askSite, thisSite } from '../../widgets/servers.ts';
import { describeError, describeFailure } from './failures.ts';
import { news, schedule, sync, turnOn } from './own-sync.ts';

/** The pauses between looks for a device that has taken the offer, and has yet to send anything. */
const AWAITING_MS = [1000, 1000, 2000, 4000, 8000, 16_000];

export interface Invitation {
  offer: Offer;
  link: string;
}

const deviceCount = () => sync.view?.devices.length;

/** Brings the new device and its progress in while the player is still watching for them. */
async function awaitDevice(known?: number): Promise<void> {
  for (const ms of AWAITING_MS) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    if (deviceCount() !== known) return;
    schedule.onLook();
  }
}

/** The adding of a device. It outlasts the Sync page, so the same link is there after Back. */
class Adding {
  @observable invitation?: Invitation;
  readonly attempt = new Attempt(describeError);

  constructor() {
    // The link holds the vault's secret, and would lead nowhere once that is replaced or out of use.
    watch(
      () => sync.view?.status === 'on' && sync.view.recoveryCode,
      () => this.cancel(),
    );
  }

  start(): Promise<void> {
    return this.attempt.run(async () => {
      if (sync.view?.status !== 'on') await turnOn();
      const [offer, site] = await Promise.all([sync.offer(), askSite()]);
      const server = offer.server === thisSite() ? undefined : offer.server;
      const link = (site?.shared ?? thisSite()) + makePairingAddress({ key: offer.key, server });
      offer.rest();
      this.invitation = { offer, link };
      const known = deviceCount();
      void offer.ended.then(() => this.#end(offer, known));
    });
  }

  cancel(): void {
    const { invitation } = this;
    this.invitation = undefined;
    void invitation?.offer.cancel();
  }

  #end(offer: Offer, known?: number): void {
    if (offer !== this.invitation?.offer) return;
    this.invitation = undefined;
    // The server forgets an offer some time after its end.
    const failure = offer.failure === 'unknownCode' ? 'expiredCode' : offer.failure;
    if (failure) return void (this.attempt.failure = describeFailure(failure));
    news.value = 'added';
    void awaitDevice(known);
  }
}

export const adding = new Adding();
