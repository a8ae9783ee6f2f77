import { Task } from '@lit/task';
import { html } from 'lit';
import type { Placement } from '../../../bots/bot.ts';
import { solutionHand } from '../../../bots/drills/match/trial.ts';
import { atRest, gameAfter } from '../../../bots/follow.ts';
import { SOLVE_LIMITS } from '../../../bots/solve-limits.ts';
import { startGame, type Game } from '../../../engine/game.ts';
import type { Command } from '../../../formats/stored/settings.ts';
import { lineSource } from '../../../runtime/bot-source.ts';
import { observable } from '../../../runtime/observable.ts';
import { button } from '../../../ui/buttons.ts';
import { icon } from '../../../ui/icons.ts';
import { BotWorker } from '../../../widgets/bot-worker.ts';
import { t, type Words } from '../../../words/translate.ts';
import { toolButton, type PartView, type Play, type PlayPart } from '../../play/index.ts';
import type { AttemptController } from './attempt-controller.ts';
import type { Framing } from './framing.ts';
import { sourceOf } from './rival-controller.ts';

type Advice = keyof Words['exercise']['advice'];
/** The rest of a solution, or why there is none. */
type Answer = Placement[] | Advice;

/** Longer than a double tap, and shorter than it takes to read what help costs. */
const READING_MS = 700;

const positionIn = ({ players: [{ field, pieces }] }: Game) => `${pieces} ${field.join()}`;

/** Gives the hint for an exercise's next move, and plays its solution. */
export class Tutor implements PlayPart {
  @observable advice: Advice | null = null;

  @observable private hinted: Placement | null = null;
  /** The help that waits for the player to accept its cost. */
  @observable private offered?: () => void;
  #offeredAt = 0;
  #stopShowing?: () => void;
  readonly #worker: BotWorker;
  readonly #search: Task<[Game], Answer>;
  #onSolution?: (solution: Placement[]) => void;

  constructor(
    private readonly play: Play,
    private readonly attempt: AttemptController,
    private readonly drill: { readonly framing: Framing },
  ) {
    this.#worker = new BotWorker(play.host);
    this.#search = new Task(play.host, {
      autoRun: false,
      task: ([game], { signal }) => this.#restOf(game, signal),
      onComplete: (answer) => {
        if (this.advice !== 'thinking') return;
        if (answer !== 'gaveUp') attempt.wasHelped = true;
        if (Array.isArray(answer)) this.#onSolution?.(answer);
        else this.#advise(answer);
      },
      onError: () => this.advice === 'thinking' && this.#advise('failed'),
    });
    play.engine.subscribe({
      jump: () => this.#stop(),
      event: ({ type }) => type === 'lock' && this.#advise(null),
    });
    attempt.onVerdict(() => this.#stop());
  }

  command(command: Command): void {
    const { engine, seat } = this.play;
    if (command !== 'hint' || !engine.runner.control(seat)) return;
    this.#offer(this.#hint);
  }

  offerSolution(): void {
    this.#offer(this.#show);
  }

  /** The player takes over from a solution that is being shown, or plays on without help. */
  used(): void {
    this.offered = undefined;
    if (this.#stopShowing) this.#stop();
  }

  view(): PartView {
    const { play } = this;
    const blocks = this.hinted?.blocks;
    return {
      tools: html`${toolButton(play, 'hint', !this.attempt.verdict)}
        <button
          class="icon"
          aria-label=${t('exercise.solution')}
          @click=${() => this.offerSolution()}
        >
          ${icon('solution')}
        </button>`,
      suggestions: blocks && [{ blocks }],
      extras: this.offered && this.#renderOffer(this.offered),
    };
  }

  /** Asking for the same help again accepts its cost. */
  #offer(help: () => void): void {
    const now = performance.now();
    const isRepeated = this.offered === help && now - this.#offeredAt > READING_MS;
    if (isRepeated || !this.drill.framing.costOfHelp) this.#take(help);
    else if (this.offered !== help) [this.offered, this.#offeredAt] = [help, now];
  }

  #take(help: () => void): void {
    this.offered = undefined;
    help();
  }

  #renderOffer(help: () => void) {
    return html`<section class="card stack verdict offer">
      <p role="alert">${this.drill.framing.costOfHelp}</p>
      <div class="row">
        ${button(t('exercise.keepTrying'), () => (this.offered = undefined))}
        ${button(t('exercise.takeHelp'), () => this.#take(help))}
      </div>
    </section>`;
  }

  readonly #hint = () => this.#solve(([next]) => this.#advise(next.hold ? 'hold' : 'place', next));

  readonly #show = () => {
    const { engine, seat } = this.play;
    this.attempt.retry();
    this.#solve((solution) => {
      this.#advise(null);
      this.attempt.wasShown = true;
      if (!this.attempt.assignment?.match) {
        this.#stopShowing = engine.runner.attach(seat, lineSource(solution));
      } else {
        this.#stopShowing = engine.runner.attach(seat, sourceOf(solutionHand(solution)));
        engine.start();
      }
    });
  };

  #stop(): void {
    this.#stopShowing?.();
    this.#stopShowing = this.offered = undefined;
    this.#advise(null);
  }

  #solve(onSolution: (solution: Placement[]) => void): void {
    const { game } = this.play.engine;
    if (!game) return;
    this.#onSolution = onSolution;
    this.#advise('thinking');
    void this.#search.run([atRest(structuredClone(game))]);
  }

  /** From the known solution while the player keeps to it, and from a search otherwise. */
  async #restOf(game: Game, signal: AbortSignal): Promise<Answer> {
    const { assignment, progress } = this.attempt;
    const { solution: known = [], target, match } = assignment ?? {};
    if (match) return this.attempt.restOfMatch ?? 'offSolution';
    let step: Game | null = atRest(startGame(game.setup));
    for (const [index, placement] of known.entries()) {
      if (step && positionIn(step) === positionIn(game)) return known.slice(index);
      step &&= gameAfter(step, placement);
    }
    if (target && progress) {
      const rest = await this.#worker.run(
        ({ restOfTarget }) => restOfTarget(target, { ...progress, game }),
        { signal },
      );
      return rest ?? 'noneFound';
    }
    const { solutions, isExhaustive } = await this.#worker.run(
      ({ solve }) => solve(game, { ...SOLVE_LIMITS, solutions: 1 }),
      { signal },
    );
    if (solutions.length > 0) return solutions[0];
    if (!isExhaustive) return 'gaveUp';
    return game.players[this.play.seat].pieces === 0 ? 'noSolution' : 'deadEnd';
  }

  /** Whatever the advice is, it ends a search that is under way. */
  #advise(advice: Advice | null, hinted: Placement | null = null): void {
    this.#search.abort();
    this.advice = advice;
    this.hinted = hinted;
  }
}
