import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { outcomeOf } from '../../engine/game.ts';
import type { Outcome } from '../../engine/well.ts';
import type { Command } from '../../formats/stored/settings.ts';
import { solvedPuzzles } from '../../storage/lab-and-puzzles.ts';
import { navigate } from '../../ui/history.ts';
import { icon } from '../../ui/icons.ts';
import { sendToLab } from '../../ui/to-lab.ts';
import { common } from '../../ui/words/common.ts';
import { describeGoal } from '../../ui/words/goals.ts';
import { afterTapsStop, type PartView, type Play, type PlayPart } from '../play/index.ts';
import type { AttemptController } from './attempt-controller.ts';
import { lessonWords } from './lesson-words.ts';
import { puzzleStyles } from './puzzle-styles.ts';
import { PUZZLES, type Puzzle } from './puzzles.ts';
import { titleOfPuzzle } from './titles.ts';
import type { Tutor } from './tutor.ts';
import { puzzleWords } from './words.ts';

/** Shows what a puzzle asks for and how it ended, and notes it as solved. */
export class GoalController implements PlayPart {
  readonly styles = puzzleStyles;

  readonly #card = createRef<HTMLElement>();
  #verdict: Outcome | null = null;

  constructor(
    private readonly play: Play,
    private readonly puzzle: Puzzle,
    private readonly attempt: AttemptController,
    private readonly tutor: Tutor,
  ) {
    play.engine.subscribe({
      jump: () => (this.#verdict = null),
      status: (status) => status === 'over' && this.#conclude(),
    });
  }

  /** A puzzle has nothing to pause, so Esc leaves it. Its moves are kept. */
  command(command: Command): void {
    if (command === 'pause') navigate('#/puzzles');
  }

  view(): PartView {
    const { puzzle, tutor } = this;
    const t = puzzleWords();
    const teaching = puzzle.lesson && lessonWords()[puzzle.lesson].text;
    return {
      caption: html`<span class="caption">${titleOfPuzzle(puzzle)}</span>`,
      tools: html`<a class="button icon" href="#/puzzles" aria-label=${t.allPuzzles}
        >${icon('close')}</a
      >`,
      noteRows: teaching ? 2 : 1,
      notes: html`
        <div class="notes">
          <h2>${describeGoal(puzzle.goal)}</h2>
          <p role="status">${tutor.advice ? t.advice[tutor.advice] : teaching}</p>
        </div>
      `,
      extras: this.#verdict && this.#renderVerdict(this.#verdict),
    };
  }

  #conclude(): void {
    const { engine, host, seat } = this.play;
    const { game } = engine;
    const { id } = this.puzzle;
    const outcome = game && outcomeOf(game, seat);
    if (outcome === 'finished' && id && !this.attempt.wasShown) {
      void solvedPuzzles.put(id, { date: Date.now() });
    }
    afterTapsStop(this.play.signal, () => {
      if (game !== engine.game) return;
      this.#verdict = outcome;
      host.requestUpdate();
      void host.updateComplete.then(() =>
        this.#card.value?.querySelector<HTMLElement>('.primary')?.focus(),
      );
    });
  }

  #renderVerdict(outcome: Outcome) {
    const { title, ways } = this.#verdictFor(outcome);
    return html`
      <section class="card stack verdict ${outcome}" ${ref(this.#card)}>
        <h2>${title}</h2>
        <div class="row">${ways}</div>
        <button class="quiet" @click=${() => this.#openInLab()}>${common().openInLab}</button>
      </section>
    `;
  }

  #openInLab(): void {
    const { engine, seat } = this.play;
    const replay = engine.runner.recording?.replay;
    if (replay) sendToLab(this.puzzle.game, { replay, seat });
  }

  #verdictFor(outcome: Outcome) {
    const { puzzle } = this;
    const t = puzzleWords();
    const button = (label: string, command: Command, isMain: boolean) =>
      html`<button
        class=${isMain ? 'primary' : ''}
        ?data-start=${isMain}
        @click=${() => this.play.command(command)}
      >
        ${label}
      </button>`;
    if (outcome === 'lost') {
      const undo = button(common().controls.undo, 'undo', false);
      return { title: t.failed, ways: [undo, button(t.retry, 'retry', true)] };
    }
    if (this.attempt.wasShown) return { title: t.watched, ways: [button(t.retry, 'retry', true)] };
    const list = PUZZLES[puzzle.game];
    const next = puzzle.id ? list.at(list.indexOf(puzzle) + 1) : undefined;
    const onward = html`<a class="button primary" data-start href="#/puzzles/${next?.id ?? ''}"
      >${next ? t.next : t.allPuzzles}</a
    >`;
    return { title: t.solved, ways: [button(t.retry, 'retry', false), onward] };
  }
}
