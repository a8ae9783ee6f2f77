import { makePairingAddress } from '../../formats/sync/codes.ts';
import { observable, watch } from '../../runtime/observable.ts';
import type { Offer } from '../../sync/pairing.ts';
import { Attempt } from '../../widgets/attempt.ts';
import { askSite, thisSite } from '../../widgets/servers.ts';
import { describeError, describeFailure } from './failures.ts';
import { news, sync, turnOn } from './own-sync.ts';

export interface Invitation {
  offer: Offer;
  link: string;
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
      [this.invitation, news.value] = [undefined, undefined];
      if (sync.view?.status !== 'on') await turnOn();
      const [offer, site] = await Promise.all([sync.offer(), askSite()]);
      const server = offer.server === thisSite() ? undefined : offer.server;
      const link = (site?.shared ?? thisSite()) + makePairingAddress({ key: offer.key, server });
      offer.rest();
      this.invitation = { offer, link };
      void offer.ended.then(() => this.#end(offer));
    });
  }

  cancel(): void {
    const { invitation } = this;
    this.invitation = undefined;
    void invitation?.offer.cancel();
  }

  #end(offer: Offer): void {
    if (offer !== this.invitation?.offer) return;
    this.invitation = undefined;
    // The server forgets an offer some time after its end.
    const failure = offer.failure === 'unknownCode' ? 'expiredCode' : offer.failure;
    if (failure) this.attempt.failure = describeFailure(failure);
    else news.value = 'added';
  }
}

export const adding = new Adding();
