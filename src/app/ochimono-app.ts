import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { AppElement } from '../ui/app-element.ts';
import { setBusy } from './updates.ts';
import { FormatError, orRefusal } from '../formats/problem.ts';
import { parseRoute } from '../formats/links/route.ts';
import '../ui/problem-screen.ts';
import { PlayScreen } from '../features/play/play-screen.ts';
import { screenFor } from './router.ts';

async function screenAt(hash: string): Promise<TemplateResult> {
  try {
    return await screenFor(parseRoute(hash));
  } catch (error) {
    const problem = error instanceof FormatError ? error.problem : undefined;
    // A board that cannot be read leaves the lab as it was, with a message.
    const page = orRefusal(() => parseRoute(hash.split('?')[0]));
    const plain = html`<problem-screen .problem=${problem}></problem-screen>`;
    const isLab = problem && !(page instanceof FormatError) && page.page === 'lab';
    return isLab ? screenFor(page, problem).catch(() => plain) : plain;
  }
}

/** Shows the screen that the address names. */
export class OchimonoApp extends AppElement {
  static override styles = css`
    main {
      outline: none;
    }
  `;

  @state() private screen?: TemplateResult;
  @state() private hasCrashed = false;
  #visits = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const follow = ({ newURL }: HashChangeEvent) => {
      // The address may have been put back already, as when Back only pauses.
      if (newURL === location.href) void this.#navigate();
    };
    addEventListener('hashchange', follow, { signal: this.connection });
    // A game has its own way on, back to the last save.
    const crashed = () =>
      (this.hasCrashed = !(this.renderRoot.querySelector('main > *') instanceof PlayScreen));
    addEventListener('error', ({ error }) => Boolean(error) && crashed(), {
      signal: this.connection,
    });
    addEventListener('unhandledrejection', crashed, { signal: this.connection });
    void this.#navigate();
  }

  async #navigate(): Promise<void> {
    const visit = ++this.#visits;
    // An update must not drop the files of a screen that is on its way.
    setBusy(true);
    const screen = await screenAt(location.hash);
    if (visit !== this.#visits) return;
    this.screen = screen;
    this.hasCrashed = false;
    await this.updateComplete;
    // What the page showed until now.
    this.replaceChildren();
    scrollTo(0, 0);
    // The link that was followed has gone, and a keyboard or screen reader starts from here.
    const main = this.renderRoot.querySelector('main');
    if (visit > 1 && !main?.matches(':focus-within')) main?.focus({ preventScroll: true });
    setBusy(!this.renderRoot.querySelector('home-screen'));
  }

  protected override render() {
    const { screen } = this;
    return html`
      <main tabindex="-1">${screen ? keyed(screen, screen) : html`<slot></slot>`}</main>
      <app-notices ?crashed=${this.hasCrashed}></app-notices>
    `;
  }
}
