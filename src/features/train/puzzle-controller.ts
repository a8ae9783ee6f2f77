import { css, html } from 'lit';
import '../../components/block-picture.ts';
import { cellAt, EMPTY, type Block } from '../../engine/field.ts';
import { makeDrillAddress } from '../../formats/links/address.ts';
import { solvedPuzzles } from '../../storage/training.ts';
import type { PartView, Play } from '../play/index.ts';
import { drillTitle } from './drills/words.ts';
import type { AttemptController } from './exercise/attempt-controller.ts';
import type { Framer, Framing } from './exercise/exercise-view.ts';
import { exerciseWords } from './exercise/words.ts';
import { pictureOf, targetOf } from './lessons/target.ts';
import { lessonWords } from './lessons/words.ts';
import { PUZZLES, type Puzzle } from './puzzles.ts';
import { titleOfPuzzle } from './titles.ts';
import { puzzleWords } from './words.ts';

const LESSON_ROWS = 2.5;

/** Frames a lesson, a numbered puzzle or one from a link, and notes it as solved. */
export class PuzzleController implements Framer {
  readonly styles = css`
    .why {
      z-index: 1;
      grid-area: well;
      place-self: start center;
      width: 92%;
      margin-top: calc(2.4 * var(--cell));
      padding: 10px;
      gap: 8px;
      font-size: max(12px, 0.88em);
      line-height: 1.25;
      text-align: center;
      pointer-events: none;
    }
    .why block-picture {
      height: calc(0.19 * var(--rows) * var(--cell));
      padding: 5px;
      border-radius: 12px;
      background: var(--well);
    }
  `;

  readonly #picture: Block[];
  #hasBegun = false;

  /** The puzzles from links share a `name`, so only the moves of the last one played are kept. */
  constructor(
    private readonly play: Play,
    private readonly attempt: AttemptController,
    private readonly puzzle: Puzzle,
    private readonly name: string,
  ) {
    const { engine, host } = play;
    this.#picture = pictureOf(puzzle);
    attempt.listen({
      verdict: ({ isSolved }) => {
        if (isSolved && puzzle.id && !attempt.wasShown)
          void solvedPuzzles.put(puzzle.id, { date: Date.now() });
      },
      helped: () => this.used(),
    });
    engine.subscribe({
      jump: () => (this.#hasBegun = engine.game?.players[play.seat].pieces !== 0),
      event: ({ type }) => (type === 'lock' || type === 'link') && host.requestUpdate(),
    });
  }

  get framing(): Framing {
    const [t, { puzzle }] = [puzzleWords(), this];
    const { game, lesson } = puzzle;
    const next = puzzle.id ? PUZZLES[game].at(PUZZLES[game].indexOf(puzzle) + 1) : undefined;
    const exit = { label: t.allPuzzles, address: '#/puzzles' };
    const onward = next ? { label: exerciseWords().next, address: `#/puzzles/${next.id}` } : exit;
    const title = titleOfPuzzle(puzzle);
    if (!lesson) return { title, exit, ways: [onward] };
    const { drill, item } = lesson;
    const practice = {
      label: t.practise(drillTitle(drill, item)),
      address: makeDrillAddress({ game, drill, item }),
    };
    return {
      title,
      exit,
      text: lessonWords()[lesson.name].how,
      noteRows: LESSON_ROWS,
      ways: [onward, practice],
    };
  }

  begin(): void {
    this.attempt.load(this.puzzle, this.name);
  }

  used(): void {
    if (!this.#hasBegun) this.play.host.requestUpdate();
    this.#hasBegun = true;
  }

  view(): PartView {
    const { game, lesson, board } = this.puzzle;
    if (!lesson) return {};
    const why = html`<div class="card stack why">
      <block-picture .game=${game} .columns=${board.width} .blocks=${this.#picture}></block-picture>
      <p>${lessonWords()[lesson.name].why}</p>
    </div>`;
    return {
      extras: this.#hasBegun ? null : why,
      suggestions: lesson.isTraced
        ? [{ blocks: this.#toTrace(), trigger: [], strength: 1 }]
        : undefined,
    };
  }

  /** Once anything has been cleared, the target is no longer where it was. */
  #toTrace(): Block[] {
    const player = this.play.engine.game?.players[this.play.seat];
    if (!player || (player.counts.lines ?? player.counts.chain)) return [];
    return targetOf(this.puzzle).filter(({ x, y }) => cellAt(player.field, x, y) === EMPTY);
  }
}
