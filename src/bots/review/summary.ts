// Picks what a player should hear first: the moments that decided a game, and what to practise.
import type { Reason } from '../../engine/mark.ts';
import { sumOf } from '../../engine/table.ts';
import { isAgainstRival } from './against-rival.ts';
import { blowIn } from './blow.ts';
import type { Blow, Review, Verdict } from './findings.ts';
import { linksIn, type Turn } from './turns.ts';

/** A move's verdict, and how much its mark matters beside others of its grade. */
export interface Weighed {
  turn: Turn;
  verdict: Verdict;
  weight: number;
}

const MOST_MOMENTS = 3;
/** A mistake is weighed by the chance that was lost within so many moves of it. */
const MOVES_FELT = 8;
const WEIGHT_A_PER_CENT = 0.1;
/** What is left of a mistake's weight if it did little harm, as in a round that was won, or lost already. */
const HARMLESS = 0.25;
const HOPELESS_CHANCE = 10;
/** These cost a little of what might have been built, and seldom a round. */
const SHAPE: Reason[] = ['rough', 'scattered', 'missedSetup'];

const DRILLS: Partial<Record<Reason, string>> = {
  coveredHole: 'dig',
  leftHole: 'dig',
  buriedHole: 'dig',
  blockedWell: 'dig',
  missedLines: 'recover',
  tooHigh: 'recover',
  missedClear: 'spin',
  missedSetup: 'spin',
  smallClear: 'spin',
  missedChain: 'fire',
  missedPop: 'fire',
  firedEarly: 'extend',
  smallPop: 'extend',
  missedLink: 'extend',
  buriedTrigger: 'trigger',
  scattered: 'forms',
  missedWin: 'finish',
  noCounter: 'cancel',
  tookGarbageHigh: 'cancel',
  firedLate: 'timing',
  firedIntoAnswer: 'timing',
  wastedOnCancel: 'timing',
  finesse: 'finesse',
  pause: 'finesse',
};
const ANY_DRILL = 'puzzle';

const isLost = (round: Weighed[], seat: number) =>
  round[round.length - 1].turn.after.players[seat].outcome === 'lost';

/** In a match, a mistake matters by what came of it. Each verdict's value is the chance after it. */
function weighedInMatch(round: Weighed[], seat: number): Weighed[] {
  const chances = round.map(({ verdict }) => verdict.value);
  return round.map((each, at) => {
    const before = chances[Math.max(at - 1, 0)];
    const drop = Math.max(before - Math.min(...chances.slice(at, at + MOVES_FELT)), 0);
    // A way out that was missed shows that the round was not lost yet.
    const isHopeless = before < HOPELESS_CHANCE && !isRivalFault(each);
    const share = isLost(round, seat) && !isHopeless ? 1 : HARMLESS;
    const isOfShape = SHAPE.some((reason) => reason === each.verdict.mark?.reason);
    const size = Math.sqrt(each.weight) * (isOfShape ? HARMLESS : 1);
    return { ...each, weight: share * size * (1 + WEIGHT_A_PER_CENT * drop) };
  });
}

const isRivalFault = ({ verdict: { mark } }: Weighed) => !!mark && isAgainstRival(mark.reason);

/** The drill for the kind of mistake that weighed most. */
function drillFor(mistakes: Weighed[]): string {
  const drillOf = ({ verdict: { mark } }: Weighed) => mark && DRILLS[mark.reason];
  const weightOf = (drill?: string) =>
    sumOf(mistakes.filter((each) => drillOf(each) === drill).map(({ weight }) => weight));
  const drills = mistakes.flatMap((each) => drillOf(each) ?? []);
  return drills.toSorted((a, b) => weightOf(b) - weightOf(a)).at(0) ?? ANY_DRILL;
}

/** Someone who never built half the chain that buried them needs to build before all else. */
function wasOutbuilt(turns: Turn[], seat: number, blow?: Blow): boolean {
  if (!blow || blow.isOwn || turns[0].game.players[seat].game !== 'chains') return false;
  const longest = Math.max(blow.ready, ...turns.map((turn) => linksIn(turn, seat)));
  return blow.links > 0 && 2 * longest <= blow.links;
}

/** The worst of each reason comes before any repeat. */
function varied(mistakes: Weighed[]): Weighed[] {
  const reasons = mistakes.map(({ verdict }) => verdict.mark?.reason);
  const firsts = mistakes.filter((_, at) => reasons.indexOf(reasons[at]) === at);
  return [...new Set([...firsts, ...mistakes])];
}

export function summaryOf(rounds: Weighed[][], seat: number): Pick<Review, 'moments' | 'drill'> {
  const lastRound = rounds.at(-1);
  if (!lastRound) return { moments: [], drill: ANY_DRILL };
  const { match } = lastRound[0].turn.game;
  const turns = lastRound.map(({ turn }) => turn);
  const ending = match && blowIn(turns, seat);
  const marked = (isGood: boolean, all: Weighed[]) =>
    all
      .filter(({ verdict: { mark } }) => mark && (mark.grade === 'good') === isGood)
      .toSorted((a, b) => b.weight - a.weight);
  const mistakes = marked(
    false,
    rounds.flatMap((round) => (match ? weighedInMatch(round, seat) : round)),
  );
  const good = marked(true, rounds.flat());
  // A win is told by what went right, with one thing to do better.
  const isWon = match && !isLost(lastRound, seat);
  const telling = isWon
    ? [...good.slice(0, 1), ...varied(mistakes), ...good.slice(1)]
    : [...varied(mistakes), ...good];
  const moments = [
    ...(ending ? [ending] : []),
    ...telling.flatMap(({ verdict: { number } }) => (number === ending?.number ? [] : { number })),
  ].slice(0, MOST_MOMENTS);
  return {
    moments: moments.sort((a, b) => a.number - b.number),
    drill: wasOutbuilt(turns, seat, ending?.blow) ? 'forms' : drillFor(mistakes),
  };
}
