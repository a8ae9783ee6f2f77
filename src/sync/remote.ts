import { parseJson } from '../formats/stored/json.ts';
import { checked, type Schema } from '../formats/stored/schema.ts';
import { ANSWERS, type Answer, type Asked, type SyncRequest } from '../formats/sync/requests.ts';
import { Api } from '../online/api.ts';

/** It doubles each time that it runs out, so that even the largest change gets down a slow line in the end. */
let patienceMs = 60_000;

/** One server, for as long as `signal` lasts. `failureOf` names what its requests throw. */
export class Remote {
  readonly api: Api;

  constructor(
    readonly server: string,
    readonly signal: AbortSignal = new AbortController().signal,
  ) {
    this.api = new Api(server);
  }

  /** Gives `send` a signal that ends with this one, or when a request has had its time. */
  async inTime<T>(send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.signal.throwIfAborted();
    const timeout = AbortSignal.timeout(patienceMs);
    // Safari has `AbortSignal.any` only from 17.4.
    const ending = new AbortController();
    for (const each of [this.signal, timeout])
      each.addEventListener('abort', () => ending.abort(each.reason), { signal: ending.signal });
    return send(ending.signal).finally(() => {
      if (timeout.aborted) patienceMs *= 2;
      ending.abort();
    });
  }

  async ask<Type extends SyncRequest['type']>(
    type: Type,
    fields: Omit<Asked<Type>, 'type'>,
  ): Promise<Answer<Type>> {
    const body = JSON.stringify({ type, ...fields });
    const answer = await this.inTime((signal) => this.api.send('sync', body, signal));
    return checked(ANSWERS[type] as Schema<Answer<Type>>, parseJson(answer));
  }
}
