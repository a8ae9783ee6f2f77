import { provide } from '@lit/context';
import { Task, TaskStatus } from '@lit/task';
import { css, html } from 'lit';
import { query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { lookContext } from '../components/context.ts';
import { AppElement } from '../ui/app-element.ts';
import './app-notices.ts';
import { currentLook, onLookChange } from './appearance.ts';
import { prefetchPlay, screenAt } from './router.ts';
import { setBusy } from './updates.ts';

/** Shows the screen that the address names. */
export class OchimonoApp extends AppElement {
  static override styles = css`
    main {
      outline: none;
    }
  `;

  @provide({ context: lookContext }) look = currentLook();

  @state() private hasCrashed = false;
  @query('main') private main!: HTMLElement;

  readonly #screen = new Task(this, {
    autoRun: false,
    task: () => {
      // An update must not drop the files of a screen that is on its way.
      setBusy(true);
      return screenAt(location.hash);
    },
    onComplete: () => void this.#arrive(),
  });
  #isFirstScreen = true;

  override connectedCallback(): void {
    super.connectedCallback();
    const { connection: signal } = this;
    const follow = ({ newURL }: HashChangeEvent) => {
      // The address may have been put back already, as when Back only pauses.
      if (newURL === location.href) void this.#screen.run();
    };
    addEventListener('hashchange', follow, { signal });
    // A saved game has its own way on, back to the last save.
    const crashed = () => (this.hasCrashed = !this.main.querySelector('[handles-errors]'));
    addEventListener('error', ({ error }) => Boolean(error) && crashed(), { signal });
    addEventListener('unhandledrejection', crashed, { signal });
    this.untilDisconnected(onLookChange(() => (this.look = currentLook())));
    void this.#screen.run();
  }

  async #arrive(): Promise<void> {
    this.hasCrashed = false;
    this.requestUpdate();
    await this.updateComplete;
    // The title that the page showed until now.
    this.replaceChildren();
    scrollTo(0, 0);
    // The link that was followed has gone, and a keyboard or screen reader starts from here.
    const { main } = this;
    if (!this.#isFirstScreen && !main.matches(':focus-within')) main.focus({ preventScroll: true });
    this.#isFirstScreen = false;
    const isHome = main.querySelector('home-screen') !== null;
    if (this.#screen.status === TaskStatus.COMPLETE) setBusy(!isHome);
    if (isHome) prefetchPlay();
  }

  protected override render() {
    const screen = this.#screen.value;
    return html`
      <main tabindex="-1">${screen ? keyed(screen, screen) : html`<slot></slot>`}</main>
      <app-notices ?crashed=${this.hasCrashed}></app-notices>
    `;
  }
}
