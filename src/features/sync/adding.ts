import { makePairingAddress } from '../../formats/sync/codes.ts';
import { observable, watch } from '../../runtime/observable.ts';
import { orUnread } from '../../storage/errors.ts';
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

async function invitationTo(offer: Offer): Promise<Invitation> {
  offer.rest();
  const site = await askSite();
  const server = offer.server === thisSite() ? undefined : offer.server;
  return {
    offer,
    link: (site?.shared ?? thisSite()) + makePairingAddress({ key: offer.key, server }),
  };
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
    let hasVault = false;
    watch(
      () => sync.view?.status === 'on' && sync.view.recoveryCode,
      (code) => {
        // At a launch, the offer may be back before the vault is known.
        if (hasVault) this.cancel();
        hasVault = Boolean(code);
      },
    );
  }

  start(): Promise<void> {
    return this.attempt.run(async () => {
      this.cancel();
      if (sync.view?.status !== 'on') await turnOn();
      this.#show(await invitationTo(await sync.offer()));
    });
  }

  /** Shows the offer that was on show before a reload. */
  async resume(): Promise<void> {
    if (!this.#isIdle) return;
    const offer = await orUnread(sync.openOffer());
    const invitation = offer && (await invitationTo(offer));
    if (invitation && this.#isIdle) this.#show(invitation);
  }

  get #isIdle(): boolean {
    return !this.invitation && !this.attempt.isUnderWay;
  }

  cancel(): void {
    const { invitation } = this;
    this.invitation = undefined;
    void invitation?.offer.cancel();
  }

  #show(invitation: Invitation): void {
    this.invitation = invitation;
    const [{ offer }, known] = [invitation, deviceCount()];
    void offer.ended.then(() => this.#end(offer, known));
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
