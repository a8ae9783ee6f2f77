import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { matchOptionsFor, TOGETHER_MODE } from '../../catalogue/catalogue.ts';
import { optionsFor } from '../../catalogue/options.ts';
import { makeVariant, PERSON } from '../../catalogue/variant.ts';
import type { GameName } from '../../engine/setup.ts';
import { makePlayAddress, routeOf } from '../../formats/links/address.ts';
import { SIDES } from '../../formats/stored/settings.ts';
import { listSaves, slotName } from '../../storage/saves/saves.ts';
import { settings } from '../../storage/settings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { fieldStyles } from '../../ui/fields.ts';
import { loadOrWarn } from '../../ui/load.ts';
import '../../ui/modal-sheet.ts';
import { pageHeader } from '../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { railStyles, tabBar, tabletStyles } from '../../ui/tab-bar.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { matchForm, matchFormStyles } from '../../widgets/match-form.ts';
import { followArrivals } from '../../widgets/up-to-date.ts';
import { formatWins } from '../../words/format.ts';
import { titleOf } from '../../words/names.ts';
import { t } from '../../words/translate.ts';

/** Sets up a match between two people on this device. */
@customElement('together-screen')
export class TogetherScreen extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    tabletStyles,
    fieldStyles,
    matchFormStyles,
    css`
      .start {
        position: sticky;
        bottom: 0;
        padding: 10px 0 max(10px, var(--safe-bottom));
        background: var(--ground);
      }
      .primary {
        min-height: 52px;
        font-size: 1.1rem;
      }
      a.button:not(.primary) {
        padding-block: 8px;
      }
    `,
    railStyles,
  ];

  @state() private controls?: TemplateResult;

  readonly #saves = new Task(this, {
    args: () => [],
    task: async () => (await listSaves()).filter(({ variant }) => variant.mode === TOGETHER_MODE),
    onError: reportIfFault,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    followArrivals(() => void this.#saves.run(), this.connection);
  }

  protected override render() {
    const { modes, pairing } = settings.value;
    const options = optionsFor(matchOptionsFor(TOGETHER_MODE, pairing), modes[TOGETHER_MODE]);
    const rival = { game: pairing[1], level: PERSON };
    const variant = makeVariant({ game: pairing[0], mode: TOGETHER_MODE, options, rival });
    const saves = this.#saves.value ?? [];
    const saved = saves.find(({ slot }) => slot === slotName(variant));
    const form = matchForm({
      mode: TOGETHER_MODE,
      games: pairing,
      options: { ...modes[TOGETHER_MODE] },
      players: SIDES.map((_, seat) => ({
        seat,
        name: t('players.player', { number: seat + 1 }),
        beside: html`<button @click=${() => void this.#openControls(seat, pairing[seat])}>
          ${t('together.controls')}
        </button>`,
      })),
      choose: ({ games, options: chosen }) =>
        settings.change({ pairing: games, modes: { ...modes, [TOGETHER_MODE]: chosen } }),
    });
    return html`
      ${tabBar('play')} ${pageHeader(t('modes.together.name'))}
      <div class="stack">
        <p class="dim">${t('together.about')}</p>
        ${form}
        ${saves
          .filter((save) => save !== saved)
          .map(
            (save) =>
              html`<a class="button" href=${makePlayAddress(routeOf(save))}
                >${t('together.continue', { match: titleOf(save.variant) })}</a
              >`,
          )}
      </div>
      <div class="start stack">
        <a
          class="button primary"
          data-start
          href=${makePlayAddress({ ...variant, challenge: null })}
          >${saved ? t('together.continue', { match: formatWins(saved.wins ?? [], 0, '–') }) : t('common.ready')}</a
        >
      </div>
      ${this.controls}
    `;
  }

  async #openControls(seat: number, game: GameName): Promise<void> {
    const feature = await loadOrWarn(import('../settings/index.ts'));
    this.controls =
      feature &&
      html`<modal-sheet
        heading=${t('together.controls')}
        @close=${() => (this.controls = undefined)}
      >
        ${feature.seatSettings(seat, game)}
      </modal-sheet>`;
  }
}
