import type { Goal } from '../engine/goal.ts';
import type { Board, GameName, SeatSetup, Setup } from '../engine/setup.ts';
import { tournamentSeed } from '../engine/tournament-seed.ts';
import { modeOf, type ModeName } from './catalogue.ts';
import { distinctOptions, optionsFor, rememberedOptions, type Options } from './options.ts';
import { pressureOf } from './shared-options.ts';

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

/** Why a seat stopped before its game did. `refused` means that the referee did not accept its moves, and `removed` that the host took the seat. */
export const EXITS = ['left', 'away', 'refused', 'removed'] as const;
export type Exit = (typeof EXITS)[number];

/** Whoever has a seat in a room's match. */
export interface Entrant {
  /** It may be empty. */
  name: string;
  game: GameName;
  /** A bot's, or else `PERSON`. */
  level: number;
  /** The per cent of each attack that the seat takes, if that is not all of it. */
  handicap?: number;
  /** From the referee's result. */
  place?: number;
  exit?: Exit;
}

/**
 * What the player chose: a mode, its options and an opponent. It is stored beside the setup that
 * was made from it, to name and rank the game. The engine never sees it.
 */
export interface Variant extends ModeName {
  /** Every remembered option, and those of the others that are not as usual. */
  options: Options;
  /** What the player calls a custom game. */
  name?: string;
  /** The player's own seat. */
  seat: number;
  /** In a match on one device, who has the other seat. */
  rival?: Rival;
  /** In a room, by seat. */
  entrants?: Entrant[];
  isInTournament?: true;
  /** Against a stranger, for a rating. */
  isRated?: true;
}

type Seating = Pick<Variant, 'game' | 'seat' | 'rival' | 'entrants'>;

/** Who has each seat, wherever the game is played. */
export function entrantsOf({ game, seat, rival, entrants }: Seating): Entrant[] {
  const others = rival ? [{ name: '', game: rival.game, level: rival.level }] : [];
  return entrants ?? others.toSpliced(seat, 0, { name: '', game, level: PERSON });
}

/** Whether it has more than one seat. */
export const hasRivals = ({ rival, entrants }: Partial<Seating>): boolean =>
  Boolean(rival ?? entrants);

export function makeVariant(chosen: ModeName & Partial<Variant>): Variant {
  const { game, mode, name, seat = 0, rival, entrants } = chosen;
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
    ...(entrants && { entrants }),
  };
}

/** The same match as the player in `seat` has it. */
export function seenFrom(variant: Variant, seat: number): Variant {
  const { game, rival } = variant;
  const entrant = entrantsOf(variant).at(seat);
  if (!entrant || seat === variant.seat) return variant;
  return { ...variant, seat, game: entrant.game, ...(rival && { rival: { ...rival, game } }) };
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
  const seats = entrantsOf(variant).map(({ game, handicap }, seat, all): SeatSetup => {
    const { preset, overrides } = modeOf({ game, mode: variant.mode });
    const rivals = all.toSpliced(seat, 1).map((each) => each.game);
    return {
      game,
      preset: preset?.(options, rivals) ?? 'standard',
      overrides: { ...overrides?.(options, seat), ...(handicap && { garbagePercent: handicap }) },
      ...(board && seat === variant.seat && { board }),
    };
  });
  const end = modeOf(variant).end?.(options) ?? { kind: 'none' };
  const pressure = pressureOf(options);
  if (modeOf(variant).hasTournamentSeeds) seed = tournamentSeed(seed);
  return { seed, end: goal ? { kind: 'goal', goal } : end, seats, ...(pressure && { pressure }) };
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
