// Makes a rated puzzle from its seed. Addresses rely on each seed giving the same puzzle for good,
// so the fixtures hold some of every theme and level.
import { resolve } from '../../engine/chains/resolve.ts';
import { isOpenAbove, withBlocks } from '../../engine/field.ts';
import { LOGIC } from '../../engine/logic.ts';
import { makeRandom } from '../../engine/random.ts';
import { PRESETS } from '../../engine/rule-set.ts';
import type { GameName } from '../../engine/setup.ts';
import { levelOf, themeOf } from '../../engine/themes.ts';
import type { Exercise } from '../drills/exercise.ts';
import { chainsPuzzle } from './chains.ts';
import { boardOfDraft, type VerifiedDraft } from './draft.ts';
import { linesPuzzle } from './lines.ts';

const RATING = { base: 200, aDoubling: 70, aMove: 60, aLink: 30, aTuck: 80 };

/** An estimate, mostly from the fields that the search tried for each solution. No person's play is in it. */
function ratingOf(
  game: GameName,
  { field, solutions, fields, surprise = 1 }: VerifiedDraft,
): number {
  const [solution] = solutions;
  let links = 0;
  let tucks = 0;
  for (const { blocks } of solution) {
    const landed = withBlocks(field, blocks);
    if (game === 'chains') links = resolve(landed).links.length;
    else if (!isOpenAbove(field, blocks)) tucks++;
    field = LOGIC[game].cleared(landed, PRESETS[game].standard);
  }
  const { base, aDoubling, aMove, aLink, aTuck } = RATING;
  const search = aDoubling * Math.log2((fields * surprise) / solutions.length);
  return (
    10 * Math.round((base + search + aMove * solution.length + aLink * links + aTuck * tucks) / 10)
  );
}

export function makePuzzle(
  game: GameName,
  seed: number,
): Required<Pick<Exercise, 'goal' | 'rating' | 'solution'>> & Exercise {
  const random = makeRandom(seed);
  const level = levelOf(seed);
  const found =
    game === 'lines'
      ? linesPuzzle(random, themeOf(game, seed), level)
      : chainsPuzzle(random, themeOf(game, seed), level);
  const {
    goal,
    solutions: [solution],
  } = found;
  return {
    game,
    board: boardOfDraft(game, found),
    goal,
    solution,
    lacksHold: true,
    rating: ratingOf(game, found),
  };
}
