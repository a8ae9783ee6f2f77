import { canAct, type Game } from '../../../engine/game.ts';
import { draw, makeRandom, MAX_SEED, type Random } from '../../../engine/random.ts';
import type { GameName } from '../../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import type { Exercise } from '../exercise.ts';
import { CHAINS_DRAFTS } from './chains.ts';
import type { Draft, Drafter } from './draft.ts';
import { following, Hand, type Pace } from './hand.ts';
import { LINES_DRAFTS } from './lines.ts';
import { digging } from './simple-play.ts';
import type { MatchExercise, Skill } from './task.ts';
import { SHOWN_PACE, SLOW_PACE, solutionHand, tryMatch } from './trial.ts';

const DRAFTS: Record<GameName, Partial<Record<Skill, Drafter[]>>> = {
  lines: LINES_DRAFTS,
  chains: CHAINS_DRAFTS,
};

/** A draft that takes a slow player longer than this is thrown away. */
const MOST_TICKS = 25 * TICKS_PER_SECOND;
/** The clock allows what a slow player takes, a share more, and some seconds. */
const SPARE_SHARE = 0.2;
const SPARE_SECONDS = 2;
/** What the rival does meanwhile depends on the player's pace, so a solution is tried at several. */
const PACES: Pace[] = [
  { first: 70, think: 25, press: 5 },
  SHOWN_PACE,
  { first: 180, think: 65, press: 9 },
];

/** Drops each piece where it appears, at an easy pace. */
export const CARELESS = {
  next: (game: Game, seat: number) =>
    canAct(game, seat) && game.players[seat].tick % 100 === 99 ? ('drop' as const) : null,
};
const IDLE = { next: () => null };

/** Sets the clock. Null unless the solution works at each pace, and neither waiting nor just dropping does. */
function proved(game: GameName, draft: Draft, random: Random): Exercise | null {
  const { board, plan, ...task } = draft;
  const seed = draw(random, MAX_SEED);
  const within = (ticks: number): MatchExercise => ({
    game,
    board,
    seed,
    match: { ...task, ticks },
  });
  const slow = tryMatch(within(MOST_TICKS), new Hand(plan ? following(plan) : digging, SLOW_PACE));
  if (slow.ruling !== 'solved') return null;
  // An attack has to be answered while it lasts, so there the clock runs until it is over.
  const needed = task.aim.kind === 'cancel' ? slow.ticks : slow.lastLock * (1 + SPARE_SHARE);
  const exercise = within(
    (Math.ceil(needed / TICKS_PER_SECOND) + SPARE_SECONDS) * TICKS_PER_SECOND,
  );
  const solves = (hand: Pick<Hand, 'next'>) => tryMatch(exercise, hand).ruling === 'solved';
  const isSound =
    PACES.every((pace) => solves(solutionHand(slow.moves, pace))) && ![IDLE, CARELESS].some(solves);
  return isSound ? { ...exercise, solution: slow.moves } : null;
}

/** The same seed always gives the same exercise. */
export function dealMatch(game: GameName, skill: Skill, seed: number): Exercise {
  const drafters = DRAFTS[game][skill];
  if (!drafters) throw new Error(`There is no drill of ${skill} in ${game}.`);
  const random = makeRandom(seed);
  // The kind is chosen once, or those that are hard to make would seldom come.
  const drafter = drafters[draw(random, drafters.length)];
  for (;;) {
    const draft = drafter(random);
    const exercise = draft && proved(game, draft, random);
    if (exercise) return exercise;
  }
}
