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
import { orNull } from './failures.ts';

/** A server that has not answered by then counts as out of reach. */
const PATIENCE_MS = 15_000;
const PAGE_LENGTH = 20;

const inTime = () => AbortSignal.timeout(PATIENCE_MS);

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

  /** Finds the account. A key that the server does not know is kept, and is used if the player enrols. */
  async identify(): Promise<void> {
    this.#key = await readPlayerKey(this.server);
    if ((await orNull('noPlayer', this.send({ type: 'account' }))) === null) this.account = null;
  }

  /** The key is safe in storage before the server hears of it. */
  async enrol(name: string): Promise<void> {
    this.#key = await keepPlayerKey({ server: this.server, secret: makeSecretKey() });
    await this.send({ type: 'enrol', name });
  }

  async send(request: Exclude<AccountRequest, { type: 'export' | 'delete' }>): Promise<void> {
    const answer = await this.#api.post(this.#secret, request, inTime());
    this.account = checked(AccountSchema, parseJson(answer));
  }

  /** All that the server holds of the player, as JSON. */
  async download(): Promise<string> {
    return this.#api.post(this.#secret, { type: 'export' });
  }

  async deletePlayer(): Promise<void> {
    const secret = this.#secret;
    // The answer to an earlier try may have been lost.
    await orNull('noPlayer', this.#api.post(secret, { type: 'delete' }, inTime()));
    await forgetPlayerKey({ server: this.server, secret });
    this.#key = undefined;
    this.account = null;
  }

  /** The first message of a connection. It is good for only one. */
  greeting(request: Seek | Rank): string {
    return makeGreeting({ type: request.type, signed: this.#api.sign(this.#secret, request) });
  }

  get #secret(): Uint8Array {
    if (!this.#key) throw new ApiError('noPlayer');
    return this.#key;
  }
}
