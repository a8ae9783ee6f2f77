// Hands a vault's secret to a new device. A link carries a key to it. A short code is too short for that, so
// the two devices agree on a key, and show digits that are the same only if nobody has come between them.
import { parseBase64 } from '../formats/base64.ts';
import { digestOf, makeKey } from '../formats/online/keys.ts';
import { observable } from '../runtime/observable.ts';
import { failureOf, orFailure, SyncError, type Failure } from './failure.ts';
import {
  firstGuestKey,
  forgetOffer,
  keepOffer,
  readOffer,
  type StoredOffer,
} from './open-offer.ts';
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

  protected readonly remote: Remote;
  readonly #cancelled = new AbortController();
  #woken?: Promise<void>;
  #wake?: () => void;

  constructor(
    readonly server: string,
    protected readonly id = makeKey(),
  ) {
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
  readonly key: string;
  readonly code: string;
  /** Resolves when it is done or has failed. */
  readonly ended: Promise<void>;
  #agreed?: Keys;

  private constructor(
    server: string,
    private readonly secret: string,
    private readonly stored: StoredOffer,
  ) {
    super(server, stored.id);
    ({ key: this.key, code: this.code } = stored);
    this.ended = this.poll(() => this.#step()).then(() => forgetOffer(stored));
  }

  /** It takes the place of the one before. */
  static async make(server: string, secret: string): Promise<Offer> {
    const [remote, earlier] = [new Remote(server), await readOffer(secret)];
    if (earlier) await remote.ask('cancel', { party: earlier.id });
    const [id, key, privateKey] = [makeKey(), makeKey(), makePrivateKey()];
    const keys = linkKeys(key);
    // It promises its key before it sees the other's, so nobody can try keys until the digits agree.
    const commitment = digestOf(publicHalfOf(privateKey));
    const { code } = await remote.ask('offer', {
      host: id,
      link: keys.nameOf('link'),
      gift: keys.seal(GIFT, secret),
      commitment,
    });
    return new Offer(server, secret, await keepOffer(secret, { id, key, privateKey, code }));
  }

  /** The one that an earlier page has made, if it may still be good. */
  static async resume(server: string, secret: string): Promise<Offer | undefined> {
    const stored = await readOffer(secret);
    return stored && new Offer(server, secret, stored);
  }

  override async cancel(): Promise<void> {
    await Promise.all([super.cancel(), forgetOffer(this.stored)]);
  }

  async #step(): Promise<boolean> {
    const { privateKey } = this.stored;
    const hostKey = this.#agreed && publicHalfOf(privateKey);
    const gift = this.isConfirmed ? this.#agreed?.seal(GIFT, this.secret) : undefined;
    const { isLinkUsed, guestKey } = await this.remote.ask('host', {
      host: this.id,
      hostKey,
      gift,
    });
    if (this.#agreed) return gift !== undefined;
    if (!guestKey) return isLinkUsed;
    this.#agreed = agree(privateKey, await firstGuestKey(this.stored, guestKey), 'code');
    this.digits = digitsOf(this.#agreed);
    return this.#step();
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
