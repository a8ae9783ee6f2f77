import { emptyBoard } from '../../engine/board.ts';
import type { GameName } from '../../engine/setup.ts';
import { studyOf } from '../../formats/study.ts';
import { workOn, type Work } from '../../formats/work.ts';
import {
  removeRenamedWork,
  listWork,
  newWorkName,
  readWork,
  writeWork,
  type WorkName,
} from '../../storage/lab-work.ts';
import { holdLock } from '../../storage/saves/lock.ts';

/** Work that is open in this tab, and its place in storage. */
export class OpenWork {
  /** The name of the work that this tab showed last. */
  static lastShown?: string;

  /** What it is stored as, if it is. */
  name?: string;
  /** The name of the work that was open before, to which undo leads back. */
  previous?: string;
  #hasOwnName = false;
  /** Whether no other tab has the stored work open, so that this one may replace it. */
  #isAlone = Promise.resolve(false);
  #release?: () => void;

  /** `topic` is the game, or the digest of the game that is reviewed. */
  constructor(
    public work: Work,
    readonly topic: string = work.study.game,
  ) {}

  static async read({ name, topic }: WorkName): Promise<OpenWork | undefined> {
    const work = await readWork(name);
    return work && Object.assign(new OpenWork(work, topic), { name });
  }

  /** The latest that can be read of those that pass the test. */
  static async latest(passes: (stored: WorkName) => boolean): Promise<OpenWork | undefined> {
    for (const stored of (await listWork()).filter(passes)) {
      const open = await OpenWork.read(stored);
      if (open) return open;
    }
    return undefined;
  }

  /** What was left in the lab for a game, or an empty board. */
  static async of(game: GameName): Promise<OpenWork> {
    const left = await OpenWork.latest(({ topic }) => topic === game);
    return left ?? new OpenWork(workOn(studyOf(game, emptyBoard(game))));
  }

  /** Stores it as something that was opened and not changed. */
  keep(): this {
    this.name = newWorkName(this.topic, false);
    void writeWork(this.name, this.work);
    return this;
  }

  /** Lets other tabs know that it is open here, until `close`. */
  show(): void {
    this.close();
    OpenWork.lastShown = this.name;
    const released = new Promise<void>((release) => (this.#release = release));
    if (this.name) this.#isAlone = holdLock(`study:${this.name}`, false, released, () => undefined);
  }

  close(): void {
    this.#release?.();
  }

  save(work: Work): void {
    this.work = work;
    if (this.name && this.#hasOwnName) return void writeWork(this.name, work);
    const [origin, isAlone] = [this.name, this.#isAlone];
    const name = (this.name = newWorkName(this.topic, true));
    this.#hasOwnName = true;
    this.show();
    void Promise.all([writeWork(name, work), isAlone]).then(async (conditions) => {
      if (origin && conditions.every(Boolean)) await removeRenamedWork(origin);
    });
  }
}
