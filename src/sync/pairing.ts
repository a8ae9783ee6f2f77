// Hands a vault's secret to a new device. A link carries a key to it. A short code is too short for that, so
// the two devices agree on a key, and show digits that are the same only if nobody has come between them.
import { parseBase64 } from '../formats/base64.ts';
import { digestOf, makeKey } from '../formats/online/keys.ts';
import { observable } from '../runtime/observable.ts';
import { failureOf, orFailure, SyncError, type Failure } from './failure.ts';
import { Remote } from './remote.ts';
import { agree, Keys, makePrivateKey, publicHalfOf } from './sealing.ts';

const POLL_MS = 700;
const GIFT = 'gift';

const linkKeys = (key: string) => new Keys(key, 'link');

function digitsOf(keys: Keys): string {
  const number = new DataView(parseBase64(keys.nameOf('digits')).buffer).getUint32(0);
  return String(number % 1_000_000).padStart(6, '0');
}

/** One side of a pairing. It ends with `isDone` or with a `failure`. */
abstract class Party {
  /** To be shown on both devices. The player's answer is `confirm` or `cancel`. */
  @observable digits?: string;
  @observable isConfirmed = false;
  @observable isDone = false;
  @observable failure?: Failure;

  protected readonly id = makeKey();
  protected readonly remote: Remote;
  readonly #cancelled = new AbortController();
  #woken?: Promise<void>;
  #wake?: () => void;

  constructor(readonly server: string) {
    this.remote = new Remote(server, this.#cancelled.signal);
  }

  confirm(): void {
    this.isConfirmed = this.digits !== undefined;
  }

  /** Stops asking the server until `wake`, for while nobody is looking. */
  rest(): void {
    this.#woken ??= new Promise((resolve) => (this.#wake = resolve));
  }

  wake(): void {
    this.#woken = undefined;
    this.#wake?.();
  }

  /** Tells the other device too, if the server can be reached. */
  async cancel(): Promise<void> {
    if (this.isDone || this.failure) return;
    this.failure = 'cancelledCode';
    this.#cancelled.abort();
    await new Remote(this.server).ask('cancel', { party: this.id }).catch(failureOf);
  }

  /** Takes steps until one gives true. A phone may well lose its connection while the player changes apps. */
  protected async poll(step: () => Promise<boolean>): Promise<void> {
    try {
      while ((await orFailure(step(), ['unreachable'])) !== true)
        await new Promise((resolve) => setTimeout(resolve, POLL_MS)).then(() => this.#woken);
      this.isDone = true;
    } catch (error) {
      this.failure ??= failureOf(error);
    }
  }
}

/** The side that has the vault. Its link works even after its page has been closed. */
export class Offer extends Party {
  /** For `makePairingAddress`. */
  readonly key = makeKey();
  code = '';
  /** Resolves when it is done or has failed. */
  ended!: Promise<void>;
  readonly #privateKey = makePrivateKey();
  #agreed?: Keys;

  static async make(server: string, secret: string): Promise<Offer> {
    const offer = new Offer(server);
    const keys = linkKeys(offer.key);
    // It promises its key before it sees the other's, so nobody can try keys until the digits agree.
    const commitment = digestOf(publicHalfOf(offer.#privateKey));
    const made = {
      host: offer.id,
      link: keys.nameOf('link'),
      gift: keys.seal(GIFT, secret),
      commitment,
    };
    ({ code: offer.code } = await offer.remote.ask('offer', made));
    offer.ended = offer.poll(() => offer.#step(secret));
    return offer;
  }

  async #step(secret: string): Promise<boolean> {
    const hostKey = this.#agreed && publicHalfOf(this.#privateKey);
    const gift = this.isConfirmed ? this.#agreed?.seal(GIFT, secret) : undefined;
    const { isLinkUsed, guestKey } = await this.remote.ask('host', {
      host: this.id,
      hostKey,
      gift,
    });
    if (this.#agreed) return gift !== undefined;
    if (!guestKey) return isLinkUsed;
    this.#agreed = agree(this.#privateKey, guestKey, 'code');
    this.digits = digitsOf(this.#agreed);
    return this.#step(secret);
  }
}

/** The side that is being added. After `unreachable`, the same guest can try the same link or code again. */
export class Guest extends Party {
  /** Gives the secret, or throws. */
  async takeLink(key: string): Promise<string> {
    const keys = linkKeys(key);
    const { gift } = await this.remote.ask('takeLink', {
      guest: this.id,
      link: keys.nameOf('link'),
    });
    return keys.open(GIFT, gift);
  }

  /** Gives the secret once the player has confirmed the digits on both devices, or throws. */
  async takeCode(code: string): Promise<string> {
    const { commitment } = await this.remote.ask('takeCode', { guest: this.id, code });
    // Only now, or the server could choose what is promised to suit this key.
    const privateKey = makePrivateKey();
    const asking = { guest: this.id, guestKey: publicHalfOf(privateKey) };
    let secret = '';
    await this.poll(async () => {
      const { hostKey, gift } = await this.remote.ask('guest', asking);
      if (!hostKey) return false;
      if (digestOf(hostKey) !== commitment) throw new SyncError('altered');
      const keys = agree(privateKey, hostKey, 'code');
      this.digits = digitsOf(keys);
      if (gift && this.isConfirmed) secret = keys.open(GIFT, gift);
      return secret !== '';
    });
    if (this.failure) throw new SyncError(this.failure);
    return secret;
  }
}
