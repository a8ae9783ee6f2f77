import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { choiceButtons } from '../../../ui/choices.ts';
import { t } from '../../../words/translate.ts';
import { SheetElement } from '../sheet-element.ts';
import './goal-search.ts';
import { oddsInSight } from './last-odds.ts';
import './odds-search.ts';

const SEARCHES = ['goal', 'odds'] as const;

/** The solver, and for Lines the odds of a perfect clear. */
@customElement('solve-sheet')
export class SolveSheet extends SheetElement {
  @state() private search: (typeof SEARCHES)[number] = 'goal';

  override connectedCallback(): void {
    super.connectedCallback();
    if (oddsInSight(this.bench)) this.search = 'odds';
  }

  protected override render() {
    const { bench, search } = this;
    const nameOf = (each: typeof search) => t(`solve.searches.${each}`);
    return html`
      <div class="row" ?hidden=${this.game !== 'lines'}>
        ${choiceButtons({ values: SEARCHES, chosen: search, nameOf, choose: (each) => (this.search = each) })}
      </div>
      ${search === 'goal' ? html`<goal-search .bench=${bench}></goal-search>` : html`<odds-search .bench=${bench}></odds-search>`}
    `;
  }
}
