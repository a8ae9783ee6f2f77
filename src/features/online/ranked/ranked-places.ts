import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { makeRankingAddress } from '../../../formats/online/addresses.ts';
import { PERIODS, type Entry } from '../../../formats/online/players.ts';
import type { Race } from '../../../formats/online/terms.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { baseStyles } from '../../../ui/styles.ts';
import { Attempt } from '../../../widgets/attempt.ts';
import { t } from '../../../words/translate.ts';
import { describeFailure } from '../players/failures.ts';
import type { Visitor } from '../players/visitor.ts';

/** After a ranked game: the player's place in each period, as a link to the ranking. */
@customElement('ranked-places')
export class RankedPlaces extends AppElement {
  static override styles = [
    baseStyles,
    css`
      a.button {
        display: grid;
        justify-content: stretch;
        gap: 0;
        align-content: center;
        padding: 2px 6px;
        line-height: 1.25;
      }
      small {
        font-size: 0.75rem;
        font-weight: 600;
      }
      b {
        color: var(--link);
      }
    `,
  ];

  @property({ attribute: false }) visitor!: Visitor;
  @property() race!: Race;
  /** The game's id in the API. */
  @property() match = '';
  /** By period. */
  @state() private entries?: (Entry | null)[];

  override connectedCallback(): void {
    super.connectedCallback();
    // Without the places, the link still leads to them.
    void new Attempt(describeFailure).run(async () => {
      const pages = PERIODS.map((period) =>
        this.visitor.rankingOf(this.race, period, { limit: 1 }),
      );
      this.entries = (await Promise.all(pages)).map(({ own }) => own);
    });
  }

  protected override render() {
    const { entries, match, race } = this;
    const hasBetter = entries?.every((entry) => entry && entry.match !== match);
    const places = PERIODS.flatMap((period, at) => {
      const place = entries?.[at]?.place;
      return place ? t(`ranked.places.${period}`, { place: t('strangers.place', { place }) }) : [];
    });
    return html`<div role="status">
      <a class="button" href=${makeRankingAddress(race)}>
        <b>${hasBetter ? t('ranked.notBest') : t('ranked.is')}</b>
        <small>${places.join(' · ')}</small>
      </a>
    </div>`;
  }
}
