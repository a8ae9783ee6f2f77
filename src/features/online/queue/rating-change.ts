import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MatchSchema, type Match } from '../../../formats/online/players.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { baseStyles } from '../../../ui/styles.ts';
import { Attempt } from '../../../widgets/attempt.ts';
import { formatRating } from '../../../words/format.ts';
import { t } from '../../../words/translate.ts';
import { describeFailure } from '../players/failures.ts';
import { ratingChange } from '../players/figures.ts';
import type { Visitor } from '../players/visitor.ts';

/** What a match has done to the player's rating. */
@customElement('rating-change')
export class RatingChange extends AppElement {
  static override styles = [
    baseStyles,
    css`
      p {
        display: flex;
        align-items: center;
        justify-content: center;
        flex-wrap: wrap;
        gap: 0 0.5em;
        min-height: clamp(28px, 5dvh, 44px);
        padding: 0 14px;
        border-radius: 22px;
        background: var(--ground);
        font-size: 0.875rem;
        font-variant-numeric: tabular-nums;
      }
      b {
        font-size: clamp(1.1rem, 2.8dvh, 1.5rem);
        font-weight: 800;
      }
      .up {
        color: var(--good);
      }
      .down {
        color: var(--warning);
      }
    `,
  ];

  @property({ attribute: false }) visitor!: Visitor;
  /** Its id in the API. */
  @property() match = '';
  @property({ attribute: false }) seat = 0;
  @state() private result?: Match;
  readonly #attempt = new Attempt(describeFailure);

  override connectedCallback(): void {
    super.connectedCallback();
    this.#load();
  }

  protected override render() {
    return html`<p role="status">${this.#renderChange()}</p>`;
  }

  #renderChange() {
    const { unrated, players } = this.result ?? {};
    const rating = players?.[this.seat].rating;
    if (unrated) return t(`strangers.whyUnrated.${unrated}`);
    if (this.#attempt.failure)
      return html`${t('strangers.ratingUnknown')}
        <button @click=${() => this.#load()}>${t('online.tryAgain')}</button>`;
    return html`<span class="dim">${t('strangers.rating')}</span>
      <b>${rating ? formatRating(rating) : '…'}</b> ${rating && ratingChange(rating.change)}`;
  }

  #load(): void {
    void this.#attempt.run(async () => {
      this.result = await this.visitor.get(MatchSchema, `matches/${this.match}`);
    });
  }
}
