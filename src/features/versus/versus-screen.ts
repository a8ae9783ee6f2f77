import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MATCH_MODE } from '../../catalogue/catalogue.ts';
import { BOT_LEVELS, makeSetup, makeVariant } from '../../catalogue/variant.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { makePlayAddress } from '../../formats/links/route.ts';
import { tableOf } from '../../formats/stored/record.ts';
import { listRecords } from '../../storage/records.ts';
import { slotName } from '../../storage/saves/keys.ts';
import { listSaves } from '../../storage/saves/list.ts';
import { AppElement } from '../../ui/app-element.ts';
import { gameButtons } from '../../ui/choices.ts';
import { icon } from '../../ui/icons.ts';
import { pageHeader } from '../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { common, titleOf } from '../../ui/words/common.ts';
import { describeOutcome } from '../../ui/words/outcome.ts';
import { versusWords } from './words.ts';

const RECENT_SHOWN = 10;
const RANK_COLOURS = ['#6fdd8b', '#4fd6e8', '#ffd15c', '#ff9f55', '#ff6b81'];

/** Chooses a pairing and a bot, and shows the record against each. */
@customElement('versus-screen')
export class VersusScreen extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    css`
      :host {
        --page-width: 520px;
      }
      .choice {
        display: grid;
        grid-template-columns: 1.1fr 1fr 1fr;
        align-items: center;
        gap: 6px;
        font-weight: 700;
      }
      .choice button {
        padding: 0;
      }
      a.card {
        display: flex;
        align-items: center;
        gap: 14px;
        padding-block: 12px;
      }
      a.card div {
        flex: 1;
      }
      a.card small {
        display: block;
      }
      .rank {
        display: grid;
        place-items: center;
        width: 44px;
        height: 44px;
        border-radius: 50%;
        color: #201a05;
        font-size: 1.3rem;
        font-weight: 800;
      }
      h2 {
        margin-top: 10px;
        font-size: 1.1rem;
      }
      .saved {
        color: var(--link);
        font-size: 0.875rem;
      }
    `,
  ];

  @state() private mine: GameName = GAME_NAMES[0];
  @state() private theirs: GameName = GAME_NAMES[0];

  readonly #stored = new Task(this, {
    args: () => [],
    task: async () => {
      const [records, saves] = await Promise.all([listRecords(), listSaves()]);
      return { records, saves };
    },
    onComplete: ({ records, saves }) => {
      const last = [...saves, ...records].find(({ variant }) => variant.rival)?.variant;
      if (last?.rival) [this.mine, this.theirs] = [last.game, last.rival.game];
    },
    onError: reportIfFault,
  });

  protected override render() {
    const t = versusWords();
    return html`
      ${pageHeader(common().modes.versus.name)}
      <div class="stack" ?hidden=${!this.#stored.value}>
        <p class="dim">${t.rules}</p>
        <div class="card stack">
          ${this.#renderChoice(t.yourGame, 'mine')} ${this.#renderChoice(t.theirGame, 'theirs')}
        </div>
        ${BOT_LEVELS.map((level) => this.#renderBot(level))} ${this.#renderRecent()}
      </div>
    `;
  }

  #renderRecent() {
    const { records = [] } = this.#stored.value ?? {};
    const matches = records.filter(({ variant, hasReplay }) => variant.rival && hasReplay);
    if (matches.length === 0) return null;
    return html`
      <h2>${versusWords().replays}</h2>
      ${matches.slice(0, RECENT_SHOWN).map(
        ({ id, variant, setup, outcome }) => html`
          <a class="card" href="#/replay/${id}">
            <div>
              <strong>${describeOutcome(setup, outcome)}</strong>
              <small class="dim">${titleOf(variant)}</small>
            </div>
            ${icon('play')}
          </a>
        `,
      )}
    `;
  }

  #renderChoice(label: string, side: 'mine' | 'theirs') {
    return html`
      <div class="choice" role="group" aria-label=${label}>
        <span>${label}</span>
        ${gameButtons(this[side], (game) => (this[side] = game))}
      </div>
    `;
  }

  #renderBot(level: number) {
    const t = versusWords();
    const { records = [], saves = [] } = this.#stored.value ?? {};
    const rival = { game: this.theirs, level };
    const variant = makeVariant({ game: this.mine, mode: MATCH_MODE, rival });
    const table = tableOf({ variant, setup: makeSetup(variant), challenge: false });
    const played = records.filter((record) => tableOf(record) === table);
    const wins = played.filter(({ outcome }) => outcome === 'finished').length;
    return html`
      <a class="card" href=${makePlayAddress({ ...variant, challenge: null })}>
        <span class="rank" style="background: ${RANK_COLOURS[level - 1]}">${level}</span>
        <div>
          <strong>${t.levels[level - 1]}</strong>
          <small class="dim"
            >${played.length > 0 ? t.winsAndLosses(wins, played.length - wins) : t.notPlayed}</small
          >
        </div>
        ${saves.some(({ slot }) => slot === slotName(variant)) ? html`<strong class="saved">${t.inProgress}</strong>` : null}
        ${icon('play')}
      </a>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'versus-screen': VersusScreen;
  }
}
