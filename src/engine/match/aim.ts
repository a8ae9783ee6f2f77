import { stackHeight, widthOf } from '../field.ts';
import { SPECS } from '../specs.ts';
import type { Game } from '../state.ts';
import { sumOf } from '../table.ts';
import { totalOf } from './garbage.ts';
import type { Match } from './match.ts';

/** At whoever has been attacked least, who attacked the seat last, or who is nearest the top. */
export const AIMS = ['least', 'back', 'top'] as const;

/** One of those, or a seat. */
export type Aim = (typeof AIMS)[number] | number;

/** What is expected from each seat that aims at a well, so that not all turn to the same one. */
const EXPECTED_ROWS = 2;

/** An amount in the seat's own units, as rows of its well. */
export function inRows({ players }: Game, seat: number, amount: number): number {
  const { game, field } = players[seat];
  return SPECS[game].attackIcons ? amount / widthOf(field) : amount;
}

/** The share of the well that its stack and its garbage queue fill. */
function fullnessOf(game: Game, seat: number): number {
  const { field, game: name } = game.players[seat];
  const waiting = inRows(game, seat, totalOf(game.match?.garbage[seat].incoming ?? []));
  return (stackHeight(field) + waiting) / (field.length - SPECS[name].rowsAbove);
}

const rowsSentTo = (game: Game, { garbage }: Match, seat: number) =>
  inRows(game, seat, sumOf(garbage.flatMap(({ exchanges }) => exchanges[seat].sent)));

interface Aiming {
  aim: Aim;
  lastAttacker?: number;
  /** By seat: whom each is aiming at, or has been told to. */
  targets: readonly number[];
}

/** The seat to attack next. An aim at someone who is out is taken as the usual one. */
export function chooseTarget(game: Game, match: Match, seat: number, aiming: Aiming): number {
  const { aim, lastAttacker, targets } = aiming;
  const { length } = game.players;
  // Of equals, the next seat round the table is taken.
  const rivals = Array.from({ length: length - 1 }, (_, step) => (seat + 1 + step) % length).filter(
    (each) => match.topOuts[each] === null,
  );
  const named = rivals.find((each) => each === (aim === 'back' ? lastAttacker : aim));
  if (named !== undefined) return named;
  const aimersAt = (target: number) => rivals.filter((each) => targets[each] === target).length;
  const costs = rivals.map((each) =>
    aim === 'top'
      ? -fullnessOf(game, each)
      : rowsSentTo(game, match, each) + EXPECTED_ROWS * aimersAt(each),
  );
  return rivals.at(costs.indexOf(Math.min(...costs))) ?? targets[seat];
}
