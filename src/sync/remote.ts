import { parseJson } from '../formats/stored/json.ts';
import { checked, type Schema } from '../formats/stored/schema.ts';
import { ANSWERS, type Answer, type Asked, type SyncRequest } from '../formats/sync/requests.ts';
import { Api } from '../online/api.ts';

/** A whole batch may have to come down a slow line. */
const PATIENCE_MS = 60_000;
const SLOWEST_BYTES_A_MS = 10;

/** One server, for as long as `signal` lasts. `failureOf` names what its requests throw. */
export class Remote {
  readonly api: Api;

  constructor(
    readonly server: string,
    readonly signal: AbortSignal = new AbortController().signal,
  ) {
    this.api = new Api(server);
  }

  /** Gives `send` a signal that ends with this one, or when a request of this size has had its time. */
  async inTime<T>(send: (signal: AbortSignal) => Promise<T>, bytes = 0): Promise<T> {
    this.signal.throwIfAborted();
    const timeout = AbortSignal.timeout(PATIENCE_MS + Math.ceil(bytes / SLOWEST_BYTES_A_MS));
    // Safari has `AbortSignal.any` only from 17.4.
    const ending = new AbortController();
    for (const each of [this.signal, timeout])
      each.addEventListener('abort', () => ending.abort(each.reason), { signal: ending.signal });
    return send(ending.signal).finally(() => ending.abort());
  }

  async ask<Type extends SyncRequest['type']>(
    type: Type,
    fields: Omit<Asked<Type>, 'type'>,
  ): Promise<Answer<Type>> {
    const body = JSON.stringify({ type, ...fields });
    const answer = await this.inTime((signal) => this.api.send('sync', body, signal), body.length);
    return checked(ANSWERS[type] as Schema<Answer<Type>>, parseJson(answer));
  }
}
