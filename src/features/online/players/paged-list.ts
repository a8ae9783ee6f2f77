import { html, type LitElement, type TemplateResult } from 'lit';
import { observable } from '../../../runtime/observable.ts';
import { entryState, restoreScroll } from '../../../ui/history.ts';
import { Attempt } from '../../../widgets/attempt.ts';
import { t } from '../../../words/translate.ts';
import { describeFailure } from './failures.ts';

interface Page<Item> {
  items: Item[];
  next: number | null;
}

/** A list that the API gives a page at a time. It asks for the first at once. */
export class PagedList<Item> {
  /** Undefined until the first page has come. */
  @observable items?: Item[];
  @observable private next: number | null = 0;
  readonly #attempt = new Attempt(describeFailure);
  readonly #firstPage: Promise<void>;

  /** The list may change between two pages, so `idOf` tells an item that comes again. */
  constructor(
    private readonly fetchPage: (offset: number) => Promise<Page<Item>>,
    private readonly idOf: (item: Item) => string,
  ) {
    this.#firstPage = this.#more();
  }

  /** After Back, the screen is tall enough for where it was left only once it has this list. */
  async restoreScrollOf(screen: LitElement): Promise<void> {
    await this.#firstPage;
    await screen.updateComplete;
    if (screen.isConnected && entryState().scroll) restoreScroll();
  }

  /** `empty` is what a list without items says. It needs `hubStyles`. */
  render(renderItem: (item: Item) => unknown, empty: string): TemplateResult {
    const [{ items, next }, { failure }] = [this, this.#attempt];
    const more = () => void this.#more();
    const note = items ? items.length === 0 && empty : !failure && t('common.working');
    return html`
      ${note ? html`<p class="dim empty ${items ? '' : 'late'}">${note}</p>` : null}
      <ol class="list" ?hidden=${!items?.length}>
        ${items?.map(renderItem)}
      </ol>
      ${this.#attempt.renderFailure(more)}
      <button ?hidden=${!items || next === null || Boolean(failure)} @click=${more}>
        ${t('common.showMore')}
      </button>
    `;
  }

  #more(): Promise<void> {
    return this.#attempt.run(async () => {
      const { items, next } = await this.fetchPage(this.next ?? 0);
      const known = new Set(this.items?.map(this.idOf));
      this.items = [...(this.items ?? []), ...items.filter((item) => !known.has(this.idOf(item)))];
      this.next = next;
    });
  }
}
