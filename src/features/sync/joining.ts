import { html, type TemplateResult } from 'lit';
import type { Entered } from '../../formats/sync/codes.ts';
import { observable } from '../../runtime/observable.ts';
import { failureOf, SyncError } from '../../sync/failure.ts';
import { Guest } from '../../sync/pairing.ts';
import { Attempt } from '../../widgets/attempt.ts';
import { t } from '../../words/translate.ts';
import { nameOfDevice } from './device-name.ts';
import { describeFailure } from './failures.ts';
import { news, sync } from './own-sync.ts';

function describe(error: unknown): string {
  const failure = failureOf(error);
  return failure === 'noVault' || failure === 'closedVault'
    ? t(`sync.cannotJoin.${failure}`)
    : describeFailure(failure);
}

/** This device's way into a vault, by a link, a short code or the recovery code. */
export class Joining {
  /** Set while a link or a short code is being taken. */
  @observable guest?: Guest;
  readonly attempt = new Attempt(describe);
  /** A link or a code is good only once, so another try of it goes on from the last. */
  #last?: { entered: string; guest: Guest; secret?: string };

  /** Calls `joined` if it works, and otherwise leaves the reason in `attempt`. */
  join(server: string, entered: Entered, joined: () => void): Promise<void> {
    return this.attempt.run(async () => {
      const isRecovery = entered.kind === 'recovery';
      const secret = isRecovery ? entered.secret : await this.#take(server, entered);
      const isNew = await sync.join(server, secret, { name: nameOfDevice(), isRecovery });
      news.value = isNew ? (isRecovery ? 'recovered' : 'joined') : 'alreadyIn';
      joined();
    });
  }

  async #take(server: string, from: Exclude<Entered, { kind: 'recovery' }>): Promise<string> {
    const entered = from.kind === 'link' ? from.link.key : from.code;
    if (this.#last?.entered !== entered || this.#last.guest.failure)
      this.#last = { entered, guest: new Guest(server) };
    const last = this.#last;
    const guest = (this.guest = last.guest);
    try {
      last.secret ??= await (from.kind === 'link'
        ? guest.takeLink(entered)
        : guest.takeCode(entered));
      return last.secret;
    } catch (error) {
      throw guest.failure ? new SyncError(guest.failure) : error;
    } finally {
      this.guest = undefined;
    }
  }
}

/** What joining does to the devices that this one syncs with already. */
export function movingWarning(server: string): TemplateResult | null {
  const { view } = sync;
  if (view?.status !== 'on') return null;
  const here = view.devices.length > 1 ? t('sync.bringsAlong') : t('sync.replacesCode');
  const text = view.server === server ? here : t('sync.leavesOthers');
  return html`<p class="dim">${text}</p>`;
}
