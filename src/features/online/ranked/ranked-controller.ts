import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import * as v from 'valibot';
import { RUSH_MODE } from '../../../catalogue/catalogue.ts';
import type { PlayRoute } from '../../../formats/links/route.ts';
import type { Refusal } from '../../../formats/online/news.ts';
import { socketOf } from '../../../formats/online/server-address.ts';
import { variantOfRace, type Race } from '../../../formats/online/terms.ts';
import { RankedGame, type Standing } from '../../../online/ranked-game.ts';
import { SEND_MS } from '../../../online/timing.ts';
import { observable } from '../../../runtime/observable.ts';
import { button } from '../../../ui/buttons.ts';
import { entryState, navigate, updateEntry } from '../../../ui/history.ts';
import { t } from '../../../words/translate.ts';
import {
  rememberedFor,
  savedGameScreen,
  type PartView,
  type Play,
  type PlayPart,
  type SavedGame,
} from '../../play/index.ts';
import { rushScreen } from '../../rush/index.ts';
import type { Visitor } from '../players/visitor.ts';
import './ranked-places.ts';

/** What the history entry notes of a game that was ranked: its id in the records, and in the API. */
const RankedSchema = v.object({ record: v.string(), id: v.string() });

/** These would only come again. The way into the page asks for a name, learns the time, or explains. */
const LASTING: Refusal[] = ['noPlayer', 'stale', 'banned'];

const noteOf = (text: string) => html`<p class="dim note" role="status">${text}</p>`;

/** Has the server deal each new game and hear its moves, and says whether the game is ranked. */
class RankedController implements PlayPart {
  readonly styles = css`
    .ranked {
      align-self: center;
      max-width: 54px;
      color: var(--link);
      font-size: 11px;
      font-weight: 800;
      line-height: 1.15;
      text-align: center;
    }
    .ranked.not {
      color: var(--dim);
    }
  `;

  /** Unset for a game that was saved before. */
  @observable private game?: RankedGame;
  /** Which of the player's games that is. */
  #run?: string;

  constructor(
    private readonly play: Play,
    private readonly saved: SavedGame,
    private readonly visitor: Visitor,
    private readonly race: Race,
  ) {
    saved.saves.deal = (begin) => this.#deal(begin);
    saved.menu.moreItems.push(() => this.#renderStanding());
    play.signal.addEventListener('abort', () => this.#drop());
  }

  view(): PartView {
    const isRanked = this.#standing?.kind === 'playing';
    return {
      tools: html`<span class="ranked ${isRanked ? '' : 'not'}" role="status"
        >${isRanked ? t('ranked.is') : t('ranked.isNot')}</span
      >`,
    };
  }

  get #standing(): Standing | undefined {
    const { game, saved } = this;
    if (game && this.#run === saved.saves.run?.id) return game.standing;
    // Back or a reload shows a result again.
    const { view } = entryState();
    return v.is(RankedSchema, view) && view.record === saved.saves.record?.id
      ? { kind: 'ranked', id: view.id }
      : undefined;
  }

  #drop(): void {
    const { game } = this;
    this.game = undefined;
    game?.closed();
  }

  #deal(begin: (seed?: number) => void): void {
    const { visitor, race, play, saved } = this;
    const last = this.game?.standing;
    this.#drop();
    if (last?.kind === 'refused' && LASTING.includes(last.reason))
      return navigate(`#/ranked/${race}`, 'replace');
    const socket = new WebSocket(socketOf(visitor.server));
    const timer = setInterval(() => game.update(), SEND_MS);
    const game: RankedGame = new RankedGame(play.engine.runner, {
      send: (text) => socket.send(text),
      now: () => performance.now(),
      close: () => {
        clearInterval(timer);
        socket.close();
        const { standing } = game;
        if (standing.kind === 'ranked')
          updateEntry({ view: { record: saved.saves.record?.id, id: standing.id } });
      },
      begin: (seed) => {
        if (game !== this.game) return;
        begin(seed);
        this.#run = saved.saves.run?.id;
      },
    });
    const { level } = rememberedFor(saved.saves.route);
    socket.addEventListener('open', () =>
      socket.send(visitor.greeting({ type: 'rank', race, level })),
    );
    socket.addEventListener('message', ({ data }) => game.receive(String(data)));
    socket.addEventListener('close', () => game.closed());
    this.game = game;
  }

  #renderStanding() {
    const [standing, { saves, menu }] = [this.#standing, this.saved];
    const again = saves.record
      ? null
      : button(t('ranked.again'), () => menu.giveUp(() => saves.startAgain()));
    switch (standing?.kind) {
      case undefined:
        // Of a result that was left before the server had answered, nothing is known.
        return saves.record ? null : [noteOf(t('ranked.saved')), again];
      case 'unranked':
        return [noteOf(t(`ranked.reasons.${standing.reason}`)), again];
      case 'refused': {
        const cause = t(`online.refusals.${standing.reason}`);
        return [noteOf(t('ranked.refused', { cause })), again];
      }
      case 'ranked':
        return keyed(
          standing.id,
          html`<ranked-places
            class="note"
            .visitor=${this.visitor}
            .race=${this.race}
            .match=${standing.id}
          ></ranked-places>`,
        );
      default:
        return noteOf(t('ranked.ending'));
    }
  }
}

/** The mode's usual saved game, which the server referees for as long as it is not interrupted. */
export function rankedScreen(visitor: Visitor, race: Race): TemplateResult {
  const { game, mode } = variantOfRace(race);
  const route: PlayRoute = { page: 'play', game, mode, challenge: null };
  const screen = race === RUSH_MODE ? rushScreen : savedGameScreen;
  return screen(route, (play, saved) => [new RankedController(play, saved, visitor, race)]);
}
