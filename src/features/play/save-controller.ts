import type { ReactiveController } from 'lit';
import { modeOf } from '../../catalogue/catalogue.ts';
import { makeVariant, PERSON, type Variant } from '../../catalogue/variant.ts';
import { ticksOf } from '../../engine/game.ts';
import { Recording } from '../../engine/history/recording.ts';
import { SPECS } from '../../engine/specs.ts';
import { makePlayAddress, routeOf } from '../../formats/links/address.ts';
import type { PlayRoute } from '../../formats/links/route.ts';
import type { Problem } from '../../formats/problem.ts';
import { recordOf, seriesAfter, tableOf, type StoredRecord } from '../../formats/stored/record.ts';
import type { Run, Save } from '../../formats/stored/save.ts';
import { LONG_WAIT_MS } from '../../storage/database.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { recordKey } from '../../storage/records/keys.ts';
import { bestRecords } from '../../storage/records/records.ts';
import { slotName } from '../../storage/saves/keys.ts';
import { Slot } from '../../storage/saves/slot.ts';
import { settings } from '../../storage/settings.ts';
import { onWritten, unwrittenAs } from '../../storage/unwritten.ts';
import { entryState, updateEntry } from '../../ui/history.ts';
import { titleOf } from '../../ui/words/common.ts';
import { finishedGame } from './finished-game.ts';
import { recordIfGivenUp } from './giving-up.ts';
import { isAskedFor, newGame, targetOf } from './new-game.ts';
import type { PartView, Play, PlayPart } from './part.ts';

/** What stands between the player and the game. */
export type Obstacle =
  | { kind: 'otherTab' | 'otherChallenge' | 'unreadSave' | 'crash' }
  | { kind: 'damagedSave' | 'unsupportedSave'; problem: Problem };

export const countdownMs = (): number => (settings.value.shortCountdown ? 500 : 1500);

/** Brings the game of a route into the engine, keeps it saved, and files its record at the end. */
export class SaveController implements PlayPart, ReactiveController {
  obstacle: Obstacle | null = null;
  /** Set once the game is over. */
  record: StoredRecord | null = null;
  /** The best other game that this one can be compared with: null if none, undefined if unknown. */
  best?: StoredRecord | null;

  #current?: { variant: Variant; run: Run; recording: Recording };
  #slot?: Slot;
  /** A game that is left during its first countdown is not worth offering again. */
  #hasBegun = false;
  #isWriteQueued = false;
  #wasLive = false;

  constructor(
    private readonly play: Play,
    public route: PlayRoute,
  ) {
    const { host, engine, signal } = play;
    host.addController(this);
    engine.subscribe({
      event: ({ type }, from) => type === 'lock' && play.isSteered(from) && this.#writeAfterStep(),
      jump: () => this.#writeAfterStep(),
      status: (status) => {
        if (status === 'over') this.#finish();
        // On resuming too: where there are no locks, only a write finds that the slot was taken.
        else if (engine.isLive !== this.#wasLive) this.#write();
        this.#wasLive = engine.isLive;
      },
    });
    signal.addEventListener(
      'abort',
      onWritten(() => this.record && host.requestUpdate()),
    );
    host.toggleAttribute('handles-errors', true);
    // An error event without an error is only the browser's notice, such as of a resize loop.
    addEventListener('error', ({ error }) => Boolean(error) && this.#crashed(), { signal });
    addEventListener('unhandledrejection', () => this.#crashed(), { signal });
  }

  begin(): void {
    void this.open();
  }

  hostDisconnected(): void {
    const save = this.#save;
    // A practice game may never end, so leaving it counts as having played.
    if (save?.game.players[this.play.seat].pieces && this.#isPractice) void askToPersist();
    this.#slot?.close();
    this.#slot = undefined;
  }

  get blocksCommands(): boolean {
    return this.obstacle !== null;
  }

  /** Whether the game's record is safe in storage. */
  get isRecorded(): boolean {
    return this.record !== null && !unwrittenAs(recordKey(this.record.id));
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

  async open(takeOver = false): Promise<void> {
    const { route } = this;
    const name = slotName(route, route);
    this.#slot?.close();
    const slot = new Slot(name, () => this.#block({ kind: 'otherTab' }));
    this.#slot = slot;
    // Should storage answer after all, the game opens by itself.
    const waiting = setTimeout(() => this.#block({ kind: 'unreadSave' }), LONG_WAIT_MS);
    const contents = await slot.open(takeOver);
    clearTimeout(waiting);
    if (this.#slot !== slot) return;
    switch (contents.state) {
      case 'empty':
        return this.#showResultOrStart(slot);
      case 'saved':
        return this.#continue(contents.save);
      case 'busy':
        return this.#block({ kind: 'otherTab' });
      case 'unread':
        return this.#block({ kind: 'unreadSave' });
      default:
        return this.#block({ kind: `${contents.state}Save`, problem: contents.problem });
    }
  }

  resume(): void {
    // Nothing moves by itself in practice, so there is nothing to get ready for.
    if (!this.obstacle) this.play.engine.start(this.#isPractice ? 0 : countdownMs());
  }

  /** Turns the address into that of the challenge that is saved. */
  keepSavedChallenge(): void {
    const save = this.#save;
    if (save) {
      const { variant, run, game } = save;
      const { seed, seats } = game.setup;
      this.#moveTo(routeOf({ ...run, variant, seed, board: seats[variant.seat].board }));
    }
    this.obstacle = null;
    this.resume();
  }

  /** Gives up the current game, if any, for a new one: with `seed`, or as the route says. */
  startAgain(seed?: number): void {
    const [save, { ifGivenUp, record }] = [this.#save, this];
    const series = record?.variant.rival?.level === PERSON ? seriesAfter(record) : save?.run.series;
    this.#current = undefined;
    this.play.engine.pause();
    if (this.obstacle?.kind === 'unreadSave') this.#leaveSlotAlone();
    else if (save && ifGivenUp !== 'nothing') void this.#slot?.finish(save);
    else void this.#slot?.discard(save);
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

  /** A slot that is not open takes no save, so one that could not be read is not written over. */
  #leaveSlotAlone(): void {
    this.#slot?.close();
    this.#slot = new Slot(slotName(this.route, this.route), () => undefined);
  }

  async #showResultOrStart(slot: Slot): Promise<void> {
    const finished = await finishedGame(this.route, this.play.signal);
    if (this.#slot !== slot) return;
    if (finished) this.#load(finished.save, finished.record);
    else this.#startNew();
  }

  #startNew(seed?: number, series?: number[]): void {
    const save = newGame(this.route, seed);
    if (series) save.run.series = series;
    this.#load(save);
    if (!document.hidden) this.resume();
  }

  #continue(save: Save): void {
    const { route } = this;
    const { variant, run, game } = save;
    const isAsked = isAskedFor(route, { variant, setup: game.setup });
    // A board or a custom game on which nothing was played is not worth a question.
    if (!isAsked && (route.board || !route.challenge) && game.players[variant.seat].pieces === 0) {
      return this.startAgain();
    }
    if (isAsked && run.challenge && route.challenge) {
      run.challenge = targetOf({
        ...route.challenge,
        beat: route.challenge.beat ?? run.challenge.beat,
      });
    }
    // The same rules may have been asked for under another name.
    this.#load(
      isAsked ? { ...save, variant: makeVariant({ ...variant, name: route.name }) } : save,
    );
    if (!isAsked) this.#block({ kind: 'otherChallenge' });
  }

  #load({ variant, run, game, logs }: Save, record: StoredRecord | null = null): void {
    const recording = new Recording(game, logs);
    this.#current = { variant, run, recording };
    // A rematch carries the running score, which a reload in its countdown must not lose.
    this.#hasBegun = run.series !== undefined;
    this.obstacle = null;
    this.record = record;
    this.best = undefined;
    if (!record && entryState().result) updateEntry({ result: undefined });
    this.play.engine.runner.load(recording);
    const table = tableOf({ variant, setup: game.setup, challenge: run.challenge !== null });
    void bestRecords(table).then((records) => {
      if (this.run !== run || !records) return;
      this.best = records.find(({ id }) => id !== run.id) ?? null;
      this.play.host.requestUpdate();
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
    this.play.host.requestUpdate();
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
    if (this.#hasBegun) void this.#slot?.write(save);
  }

  #finish(): void {
    const save = this.#save;
    if (!save || this.obstacle || this.record) return;
    if (this.#isPractice) return this.#write();
    this.record = recordOf(save, Number.MAX_SAFE_INTEGER, Date.now());
    updateEntry({ result: save.run.id });
    void this.#slot?.finish(save).then(askToPersist);
  }
}
