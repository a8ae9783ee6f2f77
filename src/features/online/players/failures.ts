import { html, type TemplateResult } from 'lit';
import type { ApiRefusal } from '../../../formats/online/signed.ts';
import { FormatError } from '../../../formats/problem.ts';
import { ApiError } from '../../../online/api.ts';
import { observable } from '../../../runtime/observable.ts';
import { ReadFailure } from '../../../storage/errors.ts';
import { button } from '../../../ui/buttons.ts';
import { t } from '../../../words/translate.ts';

/** Why a request of a `Visitor` failed. Any other error is a fault, and is thrown again. */
export function describeFailure(error: unknown): string {
  if (error instanceof ApiError) return t(`online.refusals.${error.reason}`);
  if (error instanceof ReadFailure) return t('strangers.noStorage');
  if (error instanceof FormatError) return t('online.refusals.badMessage');
  if (error instanceof DOMException && error.name === 'TimeoutError')
    return t('online.refusals.unreachable');
  throw error;
}

/** For a refusal that is an answer, and no failure. */
export const orNull = <T>(reason: ApiRefusal, request: Promise<T>): Promise<T | null> =>
  request.catch((error: unknown) => {
    if (error instanceof ApiError && error.reason === reason) return null;
    throw error;
  });

/** Requests to the server, one at a time, with why the last one failed. */
export class Attempt {
  @observable isUnderWay = false;
  @observable failure?: string;

  async run(request: () => Promise<unknown>): Promise<void> {
    if (this.isUnderWay) return;
    this.isUnderWay = true;
    this.failure = await request().then(() => undefined, describeFailure);
    this.isUnderWay = false;
  }

  /** With `again`, it offers another try. */
  renderFailure(again?: () => void): TemplateResult | null {
    if (!this.failure || this.isUnderWay) return null;
    return html`<p class="alert" role="alert">${this.failure}</p>
      ${again && button(t('online.tryAgain'), again)}`;
  }
}
