import { html, type TemplateResult } from 'lit';
import { observable } from '../runtime/observable.ts';
import { button } from '../ui/buttons.ts';
import { t } from '../words/translate.ts';

/** Requests to the server, one at a time, with why the last one failed. */
export class Attempt {
  @observable isUnderWay = false;
  @observable failure?: string;

  /** `describe` puts an error into words, and throws any that is a fault. */
  constructor(private readonly describe: (error: unknown) => string) {}

  async run(request: () => Promise<unknown>): Promise<void> {
    if (this.isUnderWay) return;
    this.isUnderWay = true;
    this.failure = await request().then(() => undefined, this.describe);
    this.isUnderWay = false;
  }

  /** With `again`, it offers another try. */
  renderFailure(again?: () => void): TemplateResult | null {
    if (!this.failure || this.isUnderWay) return null;
    return html`<p class="alert" role="alert">${this.failure}</p>
      ${again && button(t('online.tryAgain'), again)}`;
  }
}
