import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { startGame } from '../../engine/game.ts';
import { LOGIC, modeOf } from '../../engine/logic.ts';
import { Recording } from '../../engine/history/recording.ts';
import type { Problem } from '../../formats/problem.ts';
import { ranked, tableOf, type GameRecord } from '../../formats/stored/record.ts';
import { makePlayAddress, type PlayRoute } from '../../formats/links/route.ts';
import type { Run, Save } from '../../formats/stored/save.ts';
import { askToPersist, listRecords } from '../../storage/records.ts';
import { settings } from '../../storage/settings.ts';
import { Slot, slotName } from '../../storage/saves/slot.ts';
import type { EngineController } from '../../components/engine-controller.ts';
import { isAskedFor, newRun, newSetup, routeOf } from './new-game.ts';
import { parkResult, takeParkedResult } from './parked-result.ts';

/** What stands between the player and the game. */
export type Obstacle =
  | { kind: 'otherTab' | 'otherChallenge' | 'newerSave' | 'unreadSave' | 'crash' }
  | { kind: 'damagedSave'; problem: Problem };

export const countdownMs = (): number => (settings.value.shortCountdown ? 500 : 1500);

/** Brings the game of a route into the engine, keeps it saved, and files its record at the end. */
export class SaveController implements ReactiveController {
  obstacle: Obstacle | null = null;
  run?: Run;
  recording?: Recording;
  /** Set once the game is over and filed. */
  record: GameRecord | null = null;
  /** The best earlier game that this one can be compared with. */
  best?: GameRecord;

  #route!: PlayRoute;
  #slot?: Slot;
  #hasLocked = false;
  #wasLive = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly engine: EngineController,
  ) {
    host.addController(this);
    engine.subscribe({
      event: ({ type }, seat) => {
        if (type !== 'lock' || seat !== 0 || this.#hasLocked) return;
        // Saved once the whole step is done, and everyone has taken note of it.
        this.#hasLocked = true;
        queueMicrotask(() => {
          this.#hasLocked = false;
          if (engine.isLive) this.#write();
        });
      },
      status: (status) => {
        if (status === 'over') void this.#finish();
        // On resuming too: where there are no locks, only a write finds that the slot was taken.
        else if (engine.isLive !== this.#wasLive) this.#write();
        this.#wasLive = engine.isLive;
      },
    });
  }

  hostDisconnected(): void {
    // A relaxed game may never end, so leaving it counts as having played.
    const game = this.recording?.game;
    if (game?.players[0].pieces && modeOf(game.setup).relaxed) askToPersist();
    const { run, recording, record } = this;
    if (run && recording && record) parkResult({ run, recording, record });
    this.#slot?.close();
    this.#slot = undefined;
  }

  get hasFixedSeed(): boolean {
    return typeof this.#route.challenge?.seed === 'number';
  }

  async open(route = this.#route, takeOver = false): Promise<void> {
    this.#route = route;
    this.#slot?.close();
    const name = slotName(route, route.challenge !== null);
    const slot = new Slot(name, () => this.#block({ kind: 'otherTab' }));
    const parked = takeParkedResult(
      ({ record: { setup, challenge } }) =>
        slotName(setup, challenge) === name && isAskedFor(route, setup),
    );
    this.#slot = slot;
    const contents = await slot.open(takeOver);
    if (this.#slot !== slot) return;
    if (contents.state === 'empty') {
      return parked ? this.#load(parked.run, parked.recording, parked.record) : this.#begin();
    }
    if (contents.state === 'busy') return this.#block({ kind: 'otherTab' });
    if (contents.state === 'newer') return this.#block({ kind: 'newerSave' });
    if (contents.state === 'unread') return this.#block({ kind: 'unreadSave' });
    if (contents.state === 'damaged')
      return this.#block({ kind: 'damagedSave', problem: contents.problem });

    const { run, game, log } = contents.save;
    const isAsked = isAskedFor(route, game.setup);
    // A board on which nothing was played is not worth a question.
    if (!isAsked && route.board && game.players[0].pieces === 0) return this.startAgain();
    if (isAsked && run.challenge) run.challenge.beat = route.challenge?.beat ?? run.challenge.beat;
    this.#load(run, new Recording(game, log));
    if (!isAsked) this.#block({ kind: 'otherChallenge' });
  }

  resume(): void {
    // Nothing moves by itself in a relaxed mode, so there is nothing to get ready for.
    if (!this.obstacle) this.engine.start(modeOf(this.#route).relaxed ? 0 : countdownMs());
  }

  /** Turns the address into that of the challenge that is saved. */
  keepSavedChallenge(): void {
    if (this.recording && this.run) this.#moveTo(routeOf(this.recording.game.setup, this.run));
    this.obstacle = null;
    this.resume();
  }

  /** Gives up the current game, if any, for a new one: with `seed`, or as the route says. */
  startAgain(seed?: number): void {
    const save = this.#save;
    this.run = undefined;
    this.engine.pause();
    // A relaxed game that is lost waits for an undo, so it is filed only now.
    if (save?.game.outcome && modeOf(save.game.setup).relaxed) void this.#slot?.finish(save);
    else void this.#slot?.discard();
    const { challenge } = this.#route;
    if (challenge && seed !== undefined && seed !== challenge.seed) {
      this.#moveTo({ ...this.#route, challenge: { ...challenge, seed } });
    }
    this.#begin(seed);
  }

  /** Starts again on the same sequence of pieces, or on the one `step` numbers further. */
  replaySequence(step: number): void {
    const setup = this.recording?.game.setup;
    if (setup) this.startAgain((setup.seed + step) % LOGIC[setup.game].sequences);
  }

  /** Undo or redo. */
  travel(way: 'undo' | 'redo'): void {
    const { recording, engine } = this;
    if (this.obstacle || engine.status === 'paused' || !recording?.[way]()) return;
    this.#slot?.rewound(0);
    engine.jumped();
    this.#write();
    this.resume();
  }

  /** After an exception the game in memory cannot be trusted, so it is no longer saved. */
  crashed(): void {
    // If it is the rendering that throws, asking for another would never end.
    if (this.obstacle?.kind !== 'crash') this.#block({ kind: 'crash' });
  }

  get #save(): Save | undefined {
    const { run, recording } = this;
    return run && recording && { run, game: recording.game, log: recording.log };
  }

  #begin(seed?: number): void {
    this.#load(newRun(this.#route), new Recording(startGame(newSetup(this.#route, seed))));
    if (!document.hidden) this.resume();
  }

  #load(run: Run, recording: Recording, record: GameRecord | null = null): void {
    Object.assign(this, { run, recording, obstacle: null, record });
    this.engine.load(recording);
    const { setup } = recording.game;
    const table = tableOf({ setup, challenge: run.challenge !== null });
    void listRecords(setup).then((records) => {
      if (this.run !== run) return;
      this.best = ranked(
        records.filter((each) => tableOf(each) === table && each.id !== run.id),
      ).at(0);
      this.host.requestUpdate();
    });
  }

  #moveTo(route: PlayRoute): void {
    this.#route = route;
    history.replaceState(history.state, '', makePlayAddress(route));
  }

  #block(obstacle: Obstacle): void {
    this.obstacle = obstacle;
    this.engine.pause();
    this.host.requestUpdate();
  }

  #write(): void {
    const save = this.#save;
    // A game that is left during its first countdown is not worth offering again.
    const hasBegun =
      save && (save.game.tick > 0 || save.log.end.length > 0 || this.recording?.canRedo);
    if (hasBegun && !this.obstacle) void this.#slot?.write(save);
  }

  async #finish(): Promise<void> {
    const save = this.#save;
    if (!save || this.obstacle || this.record) return;
    if (modeOf(save.game.setup).relaxed) return this.#write();
    const filing = this.#slot?.finish(save);
    askToPersist();
    const record = await filing;
    if (this.run !== save.run) return;
    this.record = record ?? null;
    this.host.requestUpdate();
  }
}
