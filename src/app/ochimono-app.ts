import { provide } from '@lit/context';
import { Task, TaskStatus } from '@lit/task';
import { css, html } from 'lit';
import { query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { lookContext } from '../components/context.ts';
import { AppElement } from '../ui/app-element.ts';
import { setBusy } from '../ui/busy.ts';
import { entryState, restoreScroll, updateEntry } from '../ui/history.ts';
import { UPDATE_WANTED } from '../ui/load.ts';
import './app-notices.ts';
import { currentLook, onLookChange } from './appearance.ts';
import { prefetchPlay, screenAt } from './router.ts';
import { fetchUpdate } from './updates.ts';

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
      setBusy(this, true);
      updateEntry({ canGoBack: entryState().canGoBack ?? this.#hasShownScreen });
      return screenAt(location.hash);
    },
    onComplete: () => void this.#arrive(),
  });
  #hasShownScreen = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { connection: signal } = this;
    const follow = ({ newURL }: HashChangeEvent) => {
      // The address may have been put back already, as when Back only pauses.
      if (newURL === location.href) void this.#screen.run();
    };
    addEventListener('hashchange', follow, { signal });
    // By the time that the address has changed, it is too late to note this in the last entry.
    const noteScroll = (click: Event) => {
      const isLink = click.composedPath().some((node) => node instanceof HTMLAnchorElement);
      if (isLink && scrollY !== (entryState().scroll ?? 0)) updateEntry({ scroll: scrollY });
    };
    addEventListener('click', noteScroll, { signal, capture: true });
    // A saved game has its own way on, back to the last save.
    const crashed = () => (this.hasCrashed = !this.main.querySelector('[handles-errors]'));
    addEventListener('error', ({ error }) => Boolean(error) && crashed(), { signal });
    addEventListener('unhandledrejection', crashed, { signal });
    const update = () => {
      setBusy(this, false);
      void fetchUpdate();
    };
    addEventListener(UPDATE_WANTED, update, { signal });
    this.untilDisconnected(onLookChange(() => (this.look = currentLook())));
    void this.#screen.run();
  }

  async #arrive(): Promise<void> {
    this.hasCrashed = false;
    this.requestUpdate();
    await this.updateComplete;
    // The title that the page showed until now.
    this.replaceChildren();
    restoreScroll();
    // The link that was followed has gone, and a keyboard or screen reader starts from here.
    const { main } = this;
    if (this.#hasShownScreen && !main.matches(':focus-within')) main.focus({ preventScroll: true });
    this.#hasShownScreen = true;
    const isHome = main.querySelector('home-screen') !== null;
    if (this.#screen.status === TaskStatus.COMPLETE) setBusy(this, !isHome);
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
