// A study and a replay, behind the one set of buttons.
import { LAB_MODE, modeOf } from '../../catalogue/catalogue.ts';
import { hasRivals, seenFrom } from '../../catalogue/variant.ts';
import type { EngineController } from '../../components/engine-controller.ts';
import { rivalStage } from '../../components/match-stage.ts';
import type { StageParts } from '../../components/well-stage.ts';
import { ONLY_SEAT } from '../../engine/game.ts';
import type { Playback } from '../../engine/history/playback.ts';
import type { LabelledReplay } from '../../formats/stored/replay.ts';
import type { StudyAtPage } from '../../formats/study-edits.ts';
import { seatBadges } from '../../widgets/seat-badges.ts';
import { describeGoal } from '../../words/goals.ts';
import { titleOf } from '../../words/names.ts';
import { BoardPlayback } from '../lab/index.ts';

export interface Show {
  readonly isRunning: boolean;
  canStep(direction: 1 | -1): boolean;
  /** What the stage needs, and the words that go with the position. */
  stage(): Pick<StageParts, 'seat' | 'mode'> & Partial<StageParts> & { note?: string };
  play(): void;
  pause(): void;
  step(direction: 1 | -1): void;
  rewind(): void;
}

export function showOfStudy(engine: EngineController, { study, at }: StudyAtPage): Show {
  const place = {
    study,
    at,
    page: study.pages[at],
    go(to: number) {
      Object.assign(place, { at: to, page: study.pages[to] });
      playback.show();
    },
  };
  const playback = new BoardPlayback(engine, place);
  playback.show();
  return {
    get isRunning() {
      return playback.isRunning;
    },
    canStep: (direction) =>
      direction > 0 ? playback.canStep : place.at > 0 || engine.status !== 'editing',
    stage() {
      const { piece, comment, goal } = place.page;
      return {
        seat: ONLY_SEAT,
        mode: { ...modeOf({ game: study.game, mode: LAB_MODE }), figures: [] },
        caption: study.pages.length > 1 ? `${place.at + 1} / ${study.pages.length}` : '',
        piece: engine.status === 'editing' ? piece : undefined,
        note: [goal && describeGoal(goal), comment].filter(Boolean).join('\n'),
      };
    },
    play() {
      if (!playback.canStep && place.at > 0) place.go(0);
      playback.run();
    },
    pause: () => playback.pause(),
    step: (direction) => (direction > 0 ? playback.step() : playback.stepBack()),
    rewind: () => place.go(0),
  };
}

export function showOfReplay(
  engine: EngineController,
  replay: LabelledReplay,
  playback: Playback,
): Show {
  const { runner } = engine;
  const { seat } = playback;
  const jump = (change: () => void) => {
    engine.pause();
    change();
    runner.jumped();
  };
  const rewind = () => jump(() => playback.seek({ tick: 0, logLength: 0 }));
  runner.pausesOnStall = false;
  engine.subscribe({ poll: () => playback.isAtEnd && engine.pause() });
  runner.load(playback);
  const variant = seenFrom(replay.variant, seat);
  return {
    get isRunning() {
      return engine.isLive;
    },
    canStep: (direction) =>
      engine.isLive || !(direction > 0 ? playback.isAtEnd : playback.isAtStart),
    stage: () => ({
      seat,
      mode: modeOf(variant),
      caption: hasRivals(variant) ? '' : titleOf(variant),
      ...rivalStage(engine, seat, seatBadges(replay.variant)),
    }),
    play() {
      if (playback.isAtEnd) rewind();
      engine.start();
    },
    pause: () => engine.pause(),
    step: (direction) => jump(() => playback.step(direction)),
    rewind,
  };
}
