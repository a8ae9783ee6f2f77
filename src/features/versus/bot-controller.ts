import { html } from 'lit';
import type { Budget, Choice, Situation } from '../../bots/bot.ts';
import type { Rival } from '../../catalogue/variant.ts';
import { badgeOf, face } from '../../components/faces.ts';
import { duelStage } from '../../components/match-stage.ts';
import { matchStyles } from '../../components/match-styles.ts';
import type { Recording } from '../../engine/history/recording.ts';
import { botFor } from '../../runtime/bot-pace.ts';
import { BotSource } from '../../runtime/bot-source.ts';
import { observable } from '../../runtime/observable.ts';
import { BotWorker } from '../../widgets/bot-worker.ts';
import { lengthOfMatch } from '../../words/options.ts';
import { t } from '../../words/translate.ts';
import type { PartView, Play, PlayPart, SavedGame } from '../play/index.ts';
import './bot-badge.ts';

const BOTH_SEATS = [0, 1];
const TIMEOUT_MS = 5000;
/** A page that was frozen misses the deadline through no fault of the worker's. */
const ATTEMPTS = 2;

/** Seats a bot opposite the player, and shows its well. */
export class BotController implements PlayPart {
  readonly styles = matchStyles;

  readonly #worker: BotWorker;
  readonly #seat: number;
  #recording?: Recording | null;
  #unseat?: () => void;
  @observable private isHeldUp = false;

  constructor(
    private readonly play: Play,
    private readonly rival: Rival,
    private readonly menu: Pick<SavedGame['menu'], 'pauseBecause'>,
  ) {
    const { host, engine, seat } = play;
    this.#worker = new BotWorker(host);
    this.#seat = BOTH_SEATS.filter((each) => each !== seat)[0];
    engine.subscribe({
      poll: () => (this.isHeldUp = engine.runner.isHeldUp),
      status: () => {
        this.isHeldUp = false;
        // The bot stays in its seat through a pause. Only a new game or a failure replaces it.
        if (engine.isLive && engine.runner.recording !== this.#recording) this.#seatBot();
      },
    });
  }

  view(): PartView {
    const { engine, seat } = this.play;
    const badge = html`<bot-badge .seat=${this.#seat} .rival=${this.rival}></bot-badge>`;
    const names = BOTH_SEATS.map((each) =>
      each === seat ? badgeOf({ name: t('players.you'), picture: face(seat) }) : badge,
    );
    const { extras, ...stage } = duelStage(engine, seat, names);
    const waiting = html`<p class="card over-well" role="status">${t('versus.waiting')}</p>`;
    return {
      caption: lengthOfMatch(engine.game?.setup.end),
      ...stage,
      extras: [extras, this.isHeldUp ? waiting : null],
    };
  }

  #seatBot(): void {
    const { runner } = this.play.engine;
    const bot = new BotSource(botFor(this.rival), (situation, budget, answer) => {
      this.#think(situation, budget, ATTEMPTS).then(answer, () => this.#fail());
    });
    this.#unseat?.();
    this.#unseat = runner.attach(this.#seat, bot);
    this.#recording = runner.recording;
  }

  async #think(situation: Situation, budget: Budget, attempts: number): Promise<Choice[]> {
    try {
      const options = { timeoutMs: TIMEOUT_MS };
      return await this.#worker.run(({ think }) => think(situation, budget), options);
    } catch (error) {
      if (attempts === 1 || this.play.signal.aborted) throw error;
      return this.#think(situation, budget, attempts - 1);
    }
  }

  /** The match cannot go on without the bot's move. Resuming seats it anew. */
  #fail(): void {
    this.#recording = undefined;
    this.menu.pauseBecause(t('versus.botFailed'));
  }
}
