import { LAB_MODE, modeOf } from '../../catalogue/catalogue.ts';
import { optionsFor, type Options } from '../../catalogue/options.ts';
import { emptyBoard } from '../../engine/board.ts';
import { GAME_NAMES, type Board, type GameName } from '../../engine/setup.ts';
import { studyOf, type Page, type Study } from '../../formats/study.ts';
import { CURRENT_WORK, labWork } from '../../storage/lab-and-puzzles.ts';
import { settings } from '../../storage/settings.ts';

const UNDO_STEPS = 200;
const STEPS_STORED = 5;

interface Timeline {
  past: Study[];
  present: Study;
  future: Study[];
}

/** The boards in the lab, one for each game, with undo. It keeps them stored. */
export class Workbench {
  #game: GameName = 'chains';
  #pageIndex = 0;
  readonly #timelines = new Map<GameName, Timeline>();

  constructor(private readonly onChange: () => void) {}

  get study(): Study {
    return this.#timeline.present;
  }

  get pageIndex(): number {
    return Math.min(this.#pageIndex, this.study.pages.length - 1);
  }

  get page(): Page {
    return this.study.pages[this.pageIndex];
  }

  /** The rules that hints, the solver and play go by. They are a setting, and no part of a board. */
  get options(): Options {
    return optionsFor(
      modeOf({ game: this.#game, mode: LAB_MODE }),
      settings.value.modes[this.#optionsKey],
    );
  }

  choose(options: Options): void {
    settings.change({ modes: { ...settings.value.modes, [this.#optionsKey]: options } });
    this.onChange();
  }

  get #optionsKey(): string {
    return `${this.#game}/${LAB_MODE}`;
  }

  get canUndo(): boolean {
    return this.#timeline.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#timeline.future.length > 0;
  }

  async restore(): Promise<void> {
    const work = (await labWork.list()).get(CURRENT_WORK);
    for (const game of GAME_NAMES) {
      const past = work?.studies.filter((study) => study.game === game) ?? [];
      const present = past.pop();
      if (present) this.#timelines.set(game, { past, present, future: [] });
    }
    this.#game = work?.game ?? this.#game;
  }

  show(game: GameName, pageIndex = 0): void {
    this.#game = game;
    this.#pageIndex = pageIndex;
    this.onChange();
  }

  /** Puts a study in place of the present one, as a step that can be undone. */
  open(study: Study): void {
    this.#game = study.game;
    this.#pageIndex = 0;
    this.#change(study, false);
  }

  /** Changes the page on show. With `joinsLast`, one undo takes back this and the edit before. */
  edit(board: Board, joinsLast = false): void {
    const { study, pageIndex, page } = this;
    this.#change(
      { ...study, pages: study.pages.with(pageIndex, { ...page, board, piece: [] }) },
      joinsLast,
    );
  }

  travel(way: 'undo' | 'redo'): void {
    const timeline = this.#timeline;
    const [from, to] =
      way === 'undo' ? [timeline.past, timeline.future] : [timeline.future, timeline.past];
    const study = from.pop();
    if (!study) return;
    to.push(timeline.present);
    timeline.present = study;
    this.#store();
    this.onChange();
  }

  get #timeline(): Timeline {
    const game = this.#game;
    const timeline = this.#timelines.get(game) ?? {
      past: [],
      present: studyOf(game, emptyBoard(game)),
      future: [],
    };
    this.#timelines.set(game, timeline);
    return timeline;
  }

  #change(study: Study, joinsLast: boolean): void {
    const timeline = this.#timeline;
    if (JSON.stringify(study) !== JSON.stringify(timeline.present)) {
      if (!joinsLast) timeline.past = [...timeline.past.slice(1 - UNDO_STEPS), timeline.present];
      Object.assign(timeline, { present: study, future: [] });
    }
    this.#store();
    this.onChange();
  }

  #store(): void {
    const studies = [...this.#timelines.values()].flatMap(({ past, present }) =>
      [...past, present].slice(-STEPS_STORED),
    );
    void labWork.put(CURRENT_WORK, { game: this.#game, studies });
  }
}
