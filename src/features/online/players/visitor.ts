import {
  AccountSchema,
  RankingSchema,
  type Account,
  type Period,
  type Ranking,
} from '../../../formats/online/players.ts';
import { makeGreeting } from '../../../formats/online/requests.ts';
import type { AccountRequest, Rank, Seek } from '../../../formats/online/signed.ts';
import { parseJson } from '../../../formats/stored/json.ts';
import { parseReplayFile, type LabelledReplay } from '../../../formats/stored/replay.ts';
import { checked, type Schema } from '../../../formats/stored/schema.ts';
import { Api, ApiError, makeSecretKey } from '../../../online/api.ts';
import { observable } from '../../../runtime/observable.ts';
import { forgetPlayerKey, keepPlayerKey, readPlayerKey } from '../../../storage/player-keys.ts';
import { thisSite } from '../../../widgets/servers.ts';
import { catchUpWith } from '../../sync/summary.ts';
import { orNull } from './failures.ts';

/** A server that has not answered by then counts as out of reach. */
const PATIENCE_MS = 15_000;
const PAGE_LENGTH = 20;

type Limit = () => AbortSignal | undefined;
const inTime: Limit = () => AbortSignal.timeout(PATIENCE_MS);

const accountIn = (answer: string): Account => checked(AccountSchema, parseJson(answer));

/**
 * This device at one server: what anyone may read there, and what its own player may do.
 * `describeFailure` puts what it throws into words.
 */
export class Visitor {
  /** Null if the device has no player there, and undefined until that is known. */
  @observable account?: Account | null;

  readonly #api: Api;
  #key?: Uint8Array;

  constructor(readonly server: string) {
    this.#api = new Api(server);
  }

  /** The server as a room's link has it, which leaves out the site itself. */
  get linkedServer(): string | undefined {
    return this.server === thisSite() ? undefined : this.server;
  }

  /** `path` follows `api/`. */
  async get<T>(schema: Schema<T>, path: string): Promise<T> {
    return checked(schema, parseJson(await this.#api.get(path, inTime())));
  }

  /** A page of it, with the own player's entry. */
  rankingOf(ranking: Ranking, period: Period, { offset = 0, limit = PAGE_LENGTH }) {
    const player = encodeURIComponent(this.account?.name ?? '');
    const query = `period=${period}&offset=${offset}&limit=${limit}&player=${player}`;
    return this.get(RankingSchema, `rankings/${ranking}?${query}`);
  }

  async replayOf(match: string): Promise<LabelledReplay> {
    return parseReplayFile(await this.#api.get(`matches/${match}/replay`, inTime()));
  }

  /**
   * Finds the account. A key that the server does not know is kept, and is used if the player enrols.
   * A page that only marks the own player need not wait for sync to bring a key.
   */
  async identify({ waitsForSync = true } = {}): Promise<void> {
    this.#key = await readPlayerKey(this.server);
    const request = { type: 'account' } as const;
    const asking = waitsForSync ? this.#post(request) : this.#postOnce(request);
    const answer = await orNull('noPlayer', asking);
    this.account = answer === null ? null : accountIn(answer);
  }

  /** The key is safe in storage before the server hears of it. */
  async enrol(name: string): Promise<void> {
    const { server } = this;
    const secret = (this.#key = await keepPlayerKey({ server, secret: makeSecretKey() }));
    if ((await orNull('replacedKey', this.send({ type: 'enrol', name }))) !== null) return;
    // A device has been removed, and sync has the key that took this one's place.
    const state = await catchUpWith(server);
    if (state === 'none') await forgetPlayerKey({ server, secret });
    if (!(await this.#hasOtherKey()))
      throw new ApiError(state === 'unreachable' ? state : 'replacedKey');
    return this.enrol(name);
  }

  async send(request: Exclude<AccountRequest, { type: 'export' | 'delete' }>): Promise<void> {
    this.account = accountIn(await this.#post(request));
  }

  /** All that the server holds of the player, as JSON. It may take long. */
  download(): Promise<string> {
    return this.#post({ type: 'export' }, () => undefined);
  }

  async deletePlayer(): Promise<void> {
    // The answer to an earlier try may have been lost.
    await orNull('noPlayer', this.#post({ type: 'delete' }));
    await forgetPlayerKey({ server: this.server, secret: this.#secret });
    this.#key = undefined;
    this.account = null;
  }

  /** The first message of a connection. It is good for only one. */
  greeting(request: Seek | Rank): string {
    return makeGreeting({ type: request.type, signed: this.#api.sign(this.#secret, request) });
  }

  /** The key may have yet to arrive from another device, or have been replaced there. */
  async #post(request: AccountRequest, limit: Limit = inTime): Promise<string> {
    const answer = await orNull('noPlayer', this.#postOnce(request, limit));
    if (answer !== null) return answer;
    const state = await catchUpWith(this.server);
    if (await this.#hasOtherKey()) return this.#postOnce(request, limit);
    throw new ApiError(state === 'unreachable' ? state : 'noPlayer');
  }

  async #postOnce(request: AccountRequest, limit: Limit = inTime): Promise<string> {
    return this.#api.post(this.#secret, request, limit());
  }

  /** Reads the key again, and tells whether it has changed or gone. */
  async #hasOtherKey(): Promise<boolean> {
    const old = this.#key;
    this.#key = await readPlayerKey(this.server);
    return this.#key?.join() !== old?.join();
  }

  get #secret(): Uint8Array {
    if (!this.#key) throw new ApiError('noPlayer');
    return this.#key;
  }
}
