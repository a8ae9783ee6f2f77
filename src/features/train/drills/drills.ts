import type { Shape } from '../../../bots/drills/exercise.ts';
import { FORMS, type FormName } from '../../../bots/drills/forms.ts';
import { dealFinesse, SET_UPS } from '../../../bots/drills/lines-drills.ts';
import { SKILLS, type Skill } from '../../../bots/drills/match/task.ts';
import { OPENERS, type OpenerName } from '../../../bots/drills/openers.ts';
import { shapeOfOpener } from '../../../bots/drills/shape.ts';
import { atRest } from '../../../bots/follow.ts';
import { startGame } from '../../../engine/game.ts';
import { draw, MAX_SEED, type Random } from '../../../engine/random.ts';
import type { GameName } from '../../../engine/setup.ts';
import { puzzleSeed, THEMES } from '../../../engine/themes.ts';
import { LESSONS_DRILL, SHARED_DRILL, type DrillRoute } from '../../../formats/links/route.ts';
import { FormatError } from '../../../formats/problem.ts';
import { mistakes } from '../../../storage/training.ts';
import type { BotWorker } from '../../../widgets/bot-worker.ts';
import { labelledOf, type Assignment } from '../exercise/assignment.ts';
import type { Drill } from './drill.ts';
import { lessons, shared } from './finite-drills.ts';
import { levelFor, ratingAfter, withinLevels } from './rating.ts';
import { isPutRight, mistakeNames, MISTAKES, RATED } from './results.ts';
import { dueItem, LEARNED, missedDeal, randomAfter, streakIn } from './schedule.ts';
import { stormMisses } from './storm-misses.ts';
import { STORM_MISSES } from './storm.ts';

const anySeed = (random: Random) => draw(random, MAX_SEED);

/** A miss comes back first, and otherwise the item that is due gets a new seed. */
const spaced =
  (items: readonly string[]): Drill['next'] =>
  (results, item) =>
    (item === undefined ? missedDeal(results) : undefined) ?? {
      item: item ?? dueItem(results, items) ?? '',
      seed: anySeed(randomAfter(results)),
    };

/** It stays with an item until that has been learned. */
const learnt = (items: readonly string[], make: Drill['make']): Drill => ({
  items,
  make,
  fades: true,
  next(results, asked) {
    const last = results.at(-1)?.item;
    const isLearning =
      last !== undefined && items.includes(last) && streakIn(results, last) < LEARNED;
    return spaced(items)(results, asked ?? (isLearning ? last : dueItem(results, items)));
  },
});

export const puzzles =
  (game: GameName): Drill['make'] =>
  ({ seed }, worker) =>
    worker.run(({ makePuzzle }) => makePuzzle(game, seed));

const rated = (game: GameName): Drill => ({
  make: puzzles(game),
  next(results) {
    const random = randomAfter(results);
    const level = levelFor(ratingAfter(results) + draw(random, 200) - 100);
    return { item: '', seed: puzzleSeed(anySeed(random), results.length, level) };
  },
});

/** Two solved lead a level up, and a miss a level down. */
const themed = (game: GameName, theme: number): Drill => ({
  make: puzzles(game),
  next(results) {
    const level = results.reduce(
      (last, { isSolved }) => withinLevels(last + (isSolved ? 0.5 : -1)),
      0,
    );
    return (
      missedDeal(results) ?? {
        item: '',
        seed: puzzleSeed(anySeed(randomAfter(results)), theme, Math.floor(level)),
      }
    );
  },
});

async function shapeDealt(shape: Shape, seed: number, isOpener: boolean, worker: BotWorker) {
  const exercise = await worker.run(({ dealShape }) => dealShape(shape, seed, isOpener));
  if (!exercise) throw new FormatError({ code: 'cannotBuild' });
  return exercise;
}

async function fumen(link = ''): Promise<Drill> {
  const { shapeInLink } = await import('./fumen.ts');
  const { shape, digest } = shapeInLink(link);
  return learnt([digest], ({ seed }, worker) => shapeDealt(shape, seed, false, worker));
}

async function ownMistakes(game: GameName): Promise<Drill> {
  const names = await mistakeNames(game);
  return {
    next(results, asked) {
      const item =
        asked ??
        dueItem(
          results,
          names.filter((name) => !isPutRight(streakIn(results, name))),
        );
      return item === undefined ? undefined : { item, seed: 0 };
    },
    async make({ item }, worker) {
      const name = `${game}/${item}`;
      const mistake = (await mistakes.get(name))?.value;
      if (!mistake) throw new FormatError({ code: 'noSuchMistake' });
      const { board, options, played, better: blocks, spin } = mistake;
      const better = { blocks, spin, hold: game === 'lines' && blocks[0].kind !== board.queue[0] };
      const assignment: Assignment = {
        game,
        board,
        options,
        target: { kind: 'spot', places: [better] },
      };
      const position = atRest(startGame(labelledOf(assignment).setup));
      const target = await worker.run(({ spotForMistake }) =>
        spotForMistake(position, played, better),
      );
      return { ...assignment, target };
    },
  };
}

const matchSkill = (game: GameName, skill: Skill): Drill => ({
  skill,
  next: spaced([]),
  make: ({ seed }, worker) => worker.run(({ dealMatch }) => dealMatch(game, skill, seed)),
});

type Drills = Record<string, (route: DrillRoute) => Drill | Promise<Drill>>;

const ofBothGames = (game: GameName): Drills => ({
  [LESSONS_DRILL]: lessons,
  [SHARED_DRILL]: shared,
  [RATED]: () => rated(game),
  [MISTAKES]: () => ownMistakes(game),
  [STORM_MISSES]: () => stormMisses(game, puzzles(game)),
  ...Object.fromEntries(THEMES[game].map((theme, index) => [theme, () => themed(game, index)])),
  ...Object.fromEntries(SKILLS[game].map((skill) => [skill, () => matchSkill(game, skill)])),
});

/** By the names in their addresses. One may throw a FormatError for a route that it cannot follow. */
export const DRILLS: Record<GameName, Drills> = {
  lines: {
    ...ofBothGames('lines'),
    openers: () =>
      learnt(Object.keys(OPENERS), ({ item, seed }, worker) =>
        shapeDealt(shapeOfOpener(item as OpenerName), seed, true, worker),
      ),
    fumen: ({ link }) => fumen(link),
    'perfect-clear': () => ({
      items: SET_UPS,
      next: spaced(SET_UPS),
      make: ({ item, seed }, worker) =>
        worker.run(({ dealPerfectClear }) => dealPerfectClear(item as OpenerName, seed)),
    }),
    finesse: () => ({
      next: spaced([]),
      // Each piece is an exercise of its own, so a queue would show pieces that never come.
      make: ({ seed }) => ({ ...dealFinesse(seed), options: { previews: 0 } }),
      isQuick: true,
    }),
  },
  chains: {
    ...ofBothGames('chains'),
    forms: () =>
      learnt(Object.keys(FORMS), ({ item, seed }, worker) =>
        worker.run(({ dealForm }) => dealForm(item as FormName, seed)),
      ),
  },
};
