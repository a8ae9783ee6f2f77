import type { Goal } from '../engine/goal.ts';
import { rivalOf } from '../engine/match/match.ts';
import type { Board, GameName, SeatSetup, Setup } from '../engine/setup.ts';
import { modeOf, type ModeName } from './catalogue.ts';
import { distinctOptions, optionsFor, rememberedOptions, type Options } from './options.ts';

export const MAX_NAME_LENGTH = 40;

export const BOT_LEVELS = [1, 2, 3, 4, 5, 6] as const;

/** Stands for the level of a rival that is no bot. */
export const PERSON = 0;
export const MAX_PLAYER_NAME_LENGTH = 16;

/** The other player of a match: its game, and the level of the bot that plays it. */
export interface Rival {
  game: GameName;
  level: number;
  /** The bot's pieces a second, where it does not keep its level's usual pace. */
  pps?: number;
  /** The bot was picked from the player's results, and the next one will be too. */
  isEven?: true;
}

/** What sets a bot apart from its level's usual one, as an address spells it. */
export const rivalParams = ({ pps, isEven }: Rival): string[] => [
  ...(pps === undefined ? [] : [`pps=${pps}`]),
  ...(isEven ? ['even=1'] : []),
];

/**
 * What the player chose: a mode, its options and an opponent. It is stored beside the setup that
 * was made from it, to name and rank the game. The engine never sees it.
 */
export interface Variant extends ModeName {
  /** Every remembered option, and those of the others that are not as usual. */
  options: Options;
  /** What the player calls a custom game. */
  name?: string;
  /** The player's own seat. A rival has the other. */
  seat: number;
  rival?: Rival;
  /** In a match by link, what the players called themselves, by seat. A name may be empty. */
  names?: string[];
}

export function makeVariant(chosen: ModeName & Partial<Variant>): Variant {
  const { game, mode, name, seat = 0, rival, names } = chosen;
  const entry = modeOf(chosen);
  const options = {
    ...rememberedOptions(entry, chosen.options),
    ...distinctOptions(entry, chosen.options),
  };
  return {
    game,
    mode,
    options,
    seat,
    ...(name && { name }),
    ...(rival && { rival }),
    ...(names && { names }),
  };
}

/** The same match as the player in `seat` has it. */
export function seenFrom(variant: Variant, seat: number): Variant {
  const { game, rival } = variant;
  if (!rival || seat === variant.seat) return variant;
  return { ...variant, seat, game: rival.game, rival: { ...rival, game } };
}

/** What a game starts from, besides its variant. */
interface Start {
  seed?: number;
  board?: Board;
  goal?: Goal;
}

export function makeSetup(
  chosen: ModeName & Partial<Variant>,
  { seed = 0, board, goal }: Start = {},
): Setup {
  const variant = makeVariant(chosen);
  const options = optionsFor(modeOf(variant), variant.options) as Required<Options>;
  const seatFor = (game: GameName, seat: number, rival?: GameName): SeatSetup => {
    const { preset, overrides } = modeOf({ game, mode: variant.mode });
    return {
      game,
      preset: preset?.(options, rival) ?? 'standard',
      overrides: overrides?.(options, seat) ?? {},
    };
  };
  const own = {
    ...seatFor(variant.game, variant.seat, variant.rival?.game),
    ...(board && { board }),
  };
  const seats = variant.rival
    ? [seatFor(variant.rival.game, rivalOf(variant.seat), variant.game)]
    : [];
  seats.splice(variant.seat, 0, own);
  const end = modeOf(variant).end?.(options) ?? { kind: 'none' };
  return { seed, end: goal ? { kind: 'goal', goal } : end, seats };
}

/** A game with what it was started as. */
export interface Labelled {
  variant: Variant;
  setup: Setup;
}

/** The board that the player's own seat started from, if any. */
export const startingBoardOf = ({ variant, setup }: Labelled): Board | undefined =>
  setup.seats[variant.seat].board;

export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
