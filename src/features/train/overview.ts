// How a player's training stands, for the screens that show it.
import type { GameName } from '../../engine/setup.ts';
import { makeDrillAddress } from '../../formats/links/address.ts';
import type { Block } from '../../engine/field.ts';
import { drillResults, solvedIds, storms } from '../../storage/training.ts';
import { common } from '../../ui/words/common.ts';
import { formatNumber } from '../../ui/format.ts';
import { RATING } from './drills/rating.ts';
import { countOpenMistakes, folderOf, MISTAKES, RATED } from './drills/results.ts';
import { BEST_STORM } from './drills/storm.ts';
import { drillWords } from './drills/words.ts';
import { pictureOf } from './lessons/target.ts';
import { lessonsOf } from './puzzles.ts';
import { titleOfPuzzle } from './titles.ts';
import { puzzleWords } from './words.ts';

export async function overviewOf(game: GameName) {
  const [{ player, history, solved: puzzlesSolved }, { best }, solved, mistakes] =
    await Promise.all([
      drillResults.summarise(folderOf(game, RATED), RATING),
      storms.summarise(`${game}/`, BEST_STORM),
      solvedIds(),
      countOpenMistakes(game),
    ]);
  const lessons = lessonsOf(game);
  const lessonsLeft = lessons.filter(({ id }) => !solved.has(id));
  return {
    game,
    rating: Math.round(player.rating),
    ratings: history,
    puzzlesSolved,
    bestStorm: best,
    lessons: {
      done: lessons.length - lessonsLeft.length,
      all: lessons.length,
      next: lessonsLeft.at(0),
    },
    mistakes,
  };
}

export type Overview = Awaited<ReturnType<typeof overviewOf>>;

interface Step {
  address: string;
  name: string;
  about: string;
  picture?: Block[];
}

/** The one thing to suggest: the player's own mistakes, the next lesson, or else a puzzle. */
export function nextStepIn({ game, lessons, mistakes, rating }: Overview): Step {
  const [t, words] = [drillWords(), puzzleWords()];
  const about = (note: string) => `${common().games[game].name} · ${note}`;
  const { next, done, all } = lessons;
  if (mistakes > 0)
    return {
      address: makeDrillAddress({ game, drill: MISTAKES }),
      name: t.names.mistakes,
      about: about(t.positions(mistakes)),
    };
  if (!next)
    return {
      address: makeDrillAddress({ game, drill: RATED }),
      name: t.nextPuzzle,
      about: about(`${t.puzzleRating} ${formatNumber(rating)}`),
    };
  return {
    address: `#/puzzles/${next.id}`,
    name: words.nextLesson(titleOfPuzzle(next)),
    about: about(words.progress(done, all)),
    picture: pictureOf(next),
  };
}
