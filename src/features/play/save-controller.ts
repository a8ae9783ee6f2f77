import type { ReactiveController } from 'lit';
import { modeOf } from '../../catalogue/catalogue.ts';
import { PERSON, type Variant } from '../../catalogue/variant.ts';
import { ticksOf } from '../../engine/game.ts';
import { Recording } from '../../engine/history/recording.ts';
import { SPECS } from '../../engine/specs.ts';
import { makePlayAddress } from '../../formats/links/address.ts';
import type { PlayRoute } from '../../formats/links/route.ts';
import { seriesAfter, type StoredRecord } from '../../formats/stored/record.ts';
import type { Run, Save } from '../../formats/stored/save.ts';
import { observable } from '../../runtime/observable.ts';
import { orUnread } from '../../storage/errors.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { bestTwoLike } from '../../storage/records/bests.ts';
import { isRecordSafe, recordName } from '../../storage/records/records.ts';
import { GameSaver, saves } from '../../storage/saves/game-saver.ts';
import { slotName } from '../../storage/saves/saves.ts';
import { Slot, type Contents, type FoundSave } from '../../storage/saves/slot.ts';
import { entryState, updateEntry } from '../../ui/history.ts';
import { followArrivals } from '../../widgets/up-to-date.ts';
import { titleOf } from '../../words/names.ts';
import { asAskedFor, chooseSave, isAskedFor, routeOfSave } from './asked-for.ts';
import { overtaking, savesBeside } from './elsewhere.ts';
import { startEvenMatch } from './even-match.ts';
import { finishedGame, recordNow } from './finished-game.ts';
import { recordIfGivenUp } from './giving-up.ts';
import { countdownMs, newGame } from './new-game.ts';
import { obstacleIn, onCrash, tellIfSlow, type Obstacle } from './obstacle.ts';
import type { PartView, Play, PlayPart } from './part.ts';

/** Brings the game of a route into the engine, keeps it saved, and files its record at the end. */
export class SaveController implements PlayPart, ReactiveController {
  @observable obstacle: Obstacle | null = null;
  /** Set once the game is over. */
  @observable record: StoredRecord | null = null;
  /** The best other game that this one can be compared with: null if none, undefined if unknown. */
  @observable best?: StoredRecord | null;
  /** The slot's other games. */
  @observable others: FoundSave[] = [];
  /** Set if new games get their seeds from elsewhere. It calls `begin`, with none to leave it to chance. */
  deal?: (begin: (seed?: number) => void) => void;

  #current?: { variant: Variant; run: Run; recording: Recording; saver: GameSaver };
  readonly #slot: Slot;
  /** Set while the player is waiting for the slot to be read. */
  #opening?: object;
  /** A game that is left during its first countdown is not worth offering again. */
  #hasBegun = false;
  #isWriteQueued = false;
  /** Set while the next even match is being picked. It opens a screen of its own. */
  #isLeaving = false;
  #wasLive = false;

  constructor(
    private readonly play: Play,
    public route: PlayRoute,
  ) {
    const { host, engine } = play;
    host.addController(this);
    this.#slot = new Slot(slotName(route, route), () => this.#block({ kind: 'otherTab' }));
    engine.subscribe({
      event: ({ type }, from) => type === 'lock' && play.isSteered(from) && this.#writeAfterStep(),
      jump: () => this.#writeAfterStep(),
      status: (status) => {
        if (status === 'over') this.#finish();
        else if (engine.isLive !== this.#wasLive) this.#write();
        if (engine.isLive && !this.#wasLive) void this.#stopIfOvertaken();
        this.#wasLive = engine.isLive;
      },
    });
    followArrivals(() => void this.#noticeArrivals(), play.signal);
    onCrash(play, () => this.#crashed());
  }

  begin(): void {
    void this.open();
  }

  hostDisconnected(): void {
    const save = this.#save;
    // A practice game may never end, so leaving it counts as having played.
    if (save?.game.players[this.play.seat].pieces && this.#isPractice) void askToPersist();
    this.#slot.close();
    this.#opening = undefined;
  }

  get blocksCommands(): boolean {
    return this.obstacle !== null;
  }

  /** Whether the game's record is safe in storage. */
  get isRecorded(): boolean {
    return this.record !== null && isRecordSafe(this.record);
  }

  /** What giving the game up now would leave in the records. */
  get ifGivenUp() {
    const save = this.#save;
    return save ? recordIfGivenUp(save.variant, save.game) : 'nothing';
  }

  get variant(): Variant | undefined {
    return this.#current?.variant;
  }

  get run(): Run | undefined {
    return this.#current?.run;
  }

  view(): PartView {
    return { mode: this.#current?.variant, title: titleOf(this.route) };
  }

  /** `preferred` is the name of the save to open, where the slot has several. */
  async open({ takeOver = false, preferred = '' } = {}): Promise<void> {
    const opening = (this.#opening = {});
    // Should storage answer after all, the game opens by itself.
    const contents = await tellIfSlow(this.#slot.open(takeOver), (slow) => this.#block(slow));
    const finished = contents && (await finishedGame(this.route, contents.saves, this.play.signal));
    if (this.#opening !== opening) return;
    if (!contents) this.#block({ kind: 'otherTab' });
    else if (finished) this.#load(finished.save, { record: finished.record });
    else this.#takeUp(contents, preferred);
  }

  deleteOther(other: FoundSave): void {
    void saves.delete(other);
    this.others = this.others.filter((each) => each !== other);
  }

  resume(): void {
    // Nothing moves by itself in practice, so there is nothing to get ready for.
    if (!this.obstacle && !this.#isLeaving)
      this.play.engine.start(this.#isPractice ? 0 : countdownMs());
  }

  /** Turns the address into that of the challenge that is saved. */
  keepSavedChallenge(): void {
    const save = this.#save;
    if (save) this.#moveTo(routeOfSave(save));
    this.obstacle = null;
    this.resume();
  }

  /** Gives up the current game, if any, for a new one: with `seed`, or as the route says. */
  startAgain(seed?: number): void {
    if (this.#isLeaving) return;
    const [save, { ifGivenUp, record }] = [this.#save, this];
    const series = record?.variant.rival?.level === PERSON ? seriesAfter(record) : save?.run.series;
    const saver = this.#current?.saver;
    this.#current = this.#opening = undefined;
    this.play.engine.pause();
    const givenUp = save && ifGivenUp !== 'nothing' && recordNow(save);
    if (givenUp) void saver?.finish(givenUp, save);
    else if (!record) void saver?.discard();
    const ended = givenUp || record;
    if (ended && this.route.rival?.isEven && !this.obstacle) {
      this.#isLeaving = true;
      return void startEvenMatch(this.route, ended, this.play.signal);
    }
    const { challenge } = this.route;
    if (challenge && seed !== undefined && seed !== challenge.seed) {
      this.#moveTo({ ...this.route, challenge: { ...challenge, seed, ghost: undefined } });
    }
    this.#startNew(seed, series);
  }

  /** Starts again on the same sequence of pieces, or on the one `step` numbers further. */
  replaySequence(step: number): void {
    const seed = this.#save?.game.setup.seed;
    if (seed !== undefined) this.startAgain((seed + step) % SPECS[this.route.game].sequences);
  }

  get #isPractice(): boolean {
    return modeOf(this.route).isPractice ?? false;
  }

  get #save(): Save | undefined {
    if (!this.#current) return undefined;
    const { variant, run, recording } = this.#current;
    return { variant, run, game: recording.game, logs: recording.logs };
  }

  #takeUp(contents: Contents, preferred: string): void {
    const [found, obstacle] = [contents.saves, obstacleIn(contents)];
    const chosen = chooseSave(this.route, found, preferred);
    this.others = found.filter((each) => each !== chosen);
    this.#current = undefined;
    if (chosen) this.#continue(chosen);
    else if (obstacle) this.#block(obstacle);
    else this.#startNew();
  }

  #startNew(seed?: number, series?: number[]): void {
    const begin = (dealt = seed) => {
      const save = newGame(this.route, dealt);
      if (series) save.run.series = series;
      this.#load(save);
      if (!document.hidden) this.resume();
    };
    if (!this.deal) return begin();
    this.#block({ kind: 'dealing' });
    // Another tab may take the game over meanwhile.
    this.deal((dealt) => this.obstacle?.kind === 'dealing' && begin(dealt));
  }

  #continue(found: FoundSave): void {
    const [{ route }, save] = [this, found.value];
    const { variant, game } = save;
    const isAsked = isAskedFor(route, save);
    // A board or a custom game on which nothing was played is not worth a question.
    if (!isAsked && (route.board || !route.challenge) && game.players[variant.seat].pieces === 0) {
      void saves.delete(found);
      return this.startAgain();
    }
    this.#load(isAsked ? asAskedFor(route, save) : save, { found });
    if (!isAsked) this.#block({ kind: 'otherChallenge' });
  }

  #load(save: Save, { found, record }: { found?: FoundSave; record?: StoredRecord } = {}): void {
    const { variant, run, game, logs } = save;
    const recording = new Recording(game, logs);
    this.#current = {
      variant,
      run,
      recording,
      saver: new GameSaver(this.#slot.name, run.id, found),
    };
    // A rematch carries the running score, which a reload in its countdown must not lose.
    this.#hasBegun = run.series !== undefined;
    this.obstacle = null;
    this.record = record ?? null;
    this.best = undefined;
    if (!record && entryState().result) updateEntry({ result: undefined });
    this.play.engine.runner.load(recording);
    const reading = bestTwoLike({ variant, setup: game.setup, challenge: run.challenge !== null });
    void orUnread(reading).then((records) => {
      if (this.run !== run || !records) return;
      this.best = records.find(({ id }) => id !== this.record?.id) ?? null;
    });
  }

  #moveTo(route: PlayRoute): void {
    this.route = route;
    updateEntry({}, makePlayAddress(route));
  }

  /** After an exception the game in memory cannot be trusted, so it is no longer saved. */
  #crashed(): void {
    // If it is the rendering that throws, asking for another would never end.
    if (this.obstacle?.kind !== 'crash') this.#block({ kind: 'crash' });
  }

  #block(obstacle: Obstacle): void {
    this.obstacle = obstacle;
    this.play.engine.pause();
  }

  /** This is how a page finds that another device has played on, or a tab where there are no locks. */
  async #stopIfOvertaken(): Promise<void> {
    const current = this.#current;
    const obstacle = current && (await orUnread(overtaking(current.saver, current.run.id)));
    if (obstacle && current === this.#current && !this.record) this.#block(obstacle);
  }

  async #noticeArrivals(): Promise<void> {
    if (!this.#current || this.obstacle || this.play.engine.isLive) return;
    const [contents] = await Promise.all([this.#slot.open(), this.#stopIfOvertaken()]);
    const save = !this.play.engine.isLive && this.#save;
    if (contents && save) this.others = savesBeside(save, contents.saves);
  }

  /** Saves once the whole step is done, and everyone has taken note of it. */
  #writeAfterStep(): void {
    if (this.#isWriteQueued) return;
    this.#isWriteQueued = true;
    queueMicrotask(() => {
      this.#isWriteQueued = false;
      if (this.play.engine.isLive) this.#write();
    });
  }

  #write(): void {
    const save = this.#save;
    if (!save || this.obstacle) return;
    this.#hasBegun ||= ticksOf(save.game) > 0 || save.logs.some(({ end }) => end.length > 0);
    if (this.#hasBegun) void this.#current?.saver.write(save);
  }

  #finish(): void {
    const save = this.#save;
    if (!save || this.obstacle || this.record) return;
    if (this.#isPractice) return this.#write();
    this.record = recordNow(save);
    updateEntry({ result: recordName(this.record) });
    void this.#current?.saver.finish(this.record, save).then(askToPersist);
  }
}
