import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { SKILLS } from '../../bots/drills/match/task.ts';
import { blocksIn } from '../../components/block-picture.ts';
import type { GameName } from '../../engine/setup.ts';
import { makeDrillAddress } from '../../formats/links/address.ts';
import { AppElement } from '../../ui/app-element.ts';
import { linkCard } from '../../ui/buttons.ts';
import { gameButtons } from '../../ui/choices.ts';
import { updateEntry } from '../../ui/history.ts';
import { icon } from '../../ui/icons.ts';
import { pageTitle } from '../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { tabBar, tabPageStyles } from '../../ui/tab-bar.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { followArrivals } from '../../widgets/up-to-date.ts';
import { t } from '../../words/translate.ts';
import { drillTitle } from './drills/drill.ts';
import { ITEMS, LISTED } from './drills/item-list.ts';
import { MATCH_SKILLS, MISTAKES, RATED, resultsOf } from './drills/results.ts';
import { LEARNED, streakIn, type Results } from './drills/schedule.ts';
import { STORM } from './drills/storm.ts';
import { lately, tile, tileStyles } from './drills/tiles.ts';
import { titleOfPuzzle } from './lessons/puzzles.ts';
import { pictureOf } from './lessons/target.ts';
import { overviewOf } from './overview.ts';
import { ratingFigures, ratingStyles } from './rating-figures.ts';

/** The drills that have a tile, each with its picture. Lower case is a ghost. */
const TILES: Record<GameName, Record<string, string>> = {
  lines: {
    openers: 'L..zz.s... L...zzssoo LL.IIIIsoo',
    'perfect-clear': 'LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT',
    spin: 'XX........ XtttXXXXXX XXtXXXXXXX',
    finesse: '...OO ..... oo... oo...',
    dig: 'jjjXXXXXXX XXjXXXXXXX XXXXXX.XXX XXXX.XXXXX',
    combo: 'XXX....XXX XXX....XXX XXXlllXXXX XXXlXXXXXX',
    'all-clear': 'XXXXlllooX XXXXljjooX XXXXXjXXXX XXXXXjXXXX',
    [MATCH_SKILLS]: 'JJJOOLLLSi JZZOOLSSSi XXXXXXXXXi XXXXXXXXXi XXX.XXXXXX',
  },
  chains: {
    forms: 'r..... RGb... RRGb.. GGbb..',
    fire: '.GB... .RGB.. rRGB.. rRGB..',
    extend: '.Gr... GRb... GRb... GRbb..',
    trigger: '..yy.. OOOYYO GRROBB GGRGBB',
    [MATCH_SKILLS]: 'OOO.OO ...... .g.... Gg.... GRRR..',
  },
};

/** The skills of a match share a tile, so their results are taken together. */
async function resultsForTile(game: GameName, drill: string): Promise<Results> {
  const drills = drill === MATCH_SKILLS ? SKILLS[game] : [drill];
  const results = await Promise.all(drills.map((each) => resultsOf(game, each)));
  return results.length > 1 ? results.flat().sort((a, b) => a.date - b.date) : results[0];
}

@customElement('train-screen')
export class TrainScreen extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    tabPageStyles,
    tileStyles,
    ratingStyles,
    css`
      :host {
        --page-width: 760px;
      }
      .row > * {
        flex: 1 1 0;
      }
      .lessons block-picture {
        display: none;
      }
      .card .button {
        flex-direction: column;
        gap: 0;
        min-height: 52px;
        line-height: 1.2;
      }
      .card .button small {
        font-weight: 400;
      }
      @media (min-width: 45em) and (min-height: 32em) {
        :host {
          display: grid;
          grid-template-columns: repeat(6, 1fr);
          align-content: start;
        }
        h1,
        :host > .row,
        section,
        .lessons {
          grid-column: span 3;
        }
        :host > .row {
          align-self: center;
        }
        .tiles {
          grid-column: 1 / -1;
          grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
          gap: inherit;
        }
        .tile {
          font-size: 1.1rem;
        }
        .tile block-picture {
          height: clamp(84px, 13vh, 150px);
        }
        :host > .link {
          grid-column: span 2;
        }
        .lessons {
          display: grid;
        }
        .lessons span {
          flex: 1;
        }
        .lessons block-picture {
          display: grid;
          flex: none;
          width: 40%;
          height: 100px;
          padding: 8px;
          border-radius: 13px;
          background: var(--well);
        }
      }
      @media (min-width: 62em) and (min-height: 32em) {
        .tiles {
          grid-template-columns: repeat(4, 1fr);
        }
      }
    `,
  ];

  @property() game: GameName = 'lines';

  readonly #standing = new Task(this, {
    args: () => [this.game],
    task: async ([game]) => {
      const drills = Object.keys(TILES[game]).map((drill) => resultsForTile(game, drill));
      const [overview, ...results] = await Promise.all([overviewOf(game), ...drills]);
      return { overview, results };
    },
    onError: reportIfFault,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    followArrivals(() => void this.#standing.run(), this.connection);
  }

  protected override render() {
    const { game } = this;
    const { value } = this.#standing;
    const { overview, results = [] } = value?.overview.game === game ? value : {};
    const { next, done = 0, all = 0 } = overview?.lessons ?? {};
    const addressOf = (drill: string) => makeDrillAddress({ game, drill });
    const choose = (chosen: GameName) => {
      this.game = chosen;
      updateEntry({}, `#/train/${chosen}`);
    };
    return html`
      ${tabBar('train')}
      <h1>${pageTitle(t('tabs.train'))}</h1>
      <div class="row">${gameButtons(game, choose)}</div>
      <section class="card stack">
        ${ratingFigures(overview)}
        <div class="row">
          <a class="button primary" href=${addressOf(RATED)} data-start
            >${t('drills.nextPuzzle')}</a
          >
          <a class="button" href=${addressOf(STORM)}
            >${t('drills.names.storm')}
            <small
              >${overview?.bestStorm ? t('drills.best', { count: overview.bestStorm }) : t('drills.threeMinutes')}</small
            ></a
          >
        </div>
      </section>
      <div class="lessons">
        ${linkCard({
          address: next ? `#/puzzles/${next.id}` : '#/puzzles',
          name: t('puzzles.lessons'),
          about: overview
            ? [t('puzzles.progress', { solved: done, all }), next && titleOfPuzzle(next)]
                .filter(Boolean)
                .join(' · ')
            : '…',
          end:
            next &&
            html`<block-picture
                .game=${game}
                .blocks=${guard([next], () => pictureOf(next))}
              ></block-picture
              >${icon('onward')}`,
        })}
      </div>
      <div class="tiles">
        ${Object.entries(TILES[game]).map(([drill, picture], at) =>
          tile({
            game,
            address: addressOf(drill),
            name: drillTitle(drill),
            picture: () => blocksIn(...picture.split(' ')),
            ...this.#progressIn(drill, results.at(at) ?? []),
          }),
        )}
      </div>
      ${linkCard({ address: addressOf(MISTAKES), name: t('drills.names.mistakes'), about: t('drills.positions', { count: overview?.mistakes ?? 0 }) })}
      ${linkCard({ address: '#/puzzles', name: t('common.puzzles'), about: t('puzzles.lessonsAndPuzzles') })}
      ${linkCard({ address: '#/daily', name: t('tabs.today'), about: t('common.todayAbout') })}
    `;
  }

  #progressIn(drill: string, results: Results): { note: string; share: number } {
    if (drill === LISTED[this.game]) {
      const items = ITEMS[this.game];
      const learned = items.filter((item) => streakIn(results, item) >= LEARNED).length;
      return {
        note: t('drills.learnedOf', { count: learned, all: items.length }),
        share: learned / items.length,
      };
    }
    return lately(results);
  }
}
