import * as v from 'valibot';
import { SPEEDS } from '../../catalogue/bot-speed.ts';
import {
  FRIEND_MODE,
  hasMode,
  MATCH_MODE,
  modeOf,
  TOGETHER_MODE,
} from '../../catalogue/catalogue.ts';
import type { Mode } from '../../catalogue/mode.ts';
import { OPTION_NAMES, optionsFor, type Options } from '../../catalogue/options.ts';
import {
  BOT_LEVELS,
  entrantsOf,
  EXITS,
  MAX_NAME_LENGTH,
  MAX_PLAYER_NAME_LENGTH,
  PERSON,
  type Entrant,
  type Rival,
  type Variant,
} from '../../catalogue/variant.ts';
import { GAME_NAMES, MAX_SEATS } from '../../engine/setup.ts';
import { unsupported } from '../problem.ts';
import { bySeat, CountSchema, exactly, known, SeatSchema, whole, type Schema } from './schema.ts';

export function checkOptions(mode: Mode, options: Options): void {
  const allowed = optionsFor(mode, options);
  for (const name of OPTION_NAMES) {
    const value = options[name];
    if (value !== undefined && value !== allowed[name]) throw unsupported(`${name}=${value}`);
  }
}

/** A later release may have more modes, options and bots, and wider ranges. */
function checkSupported(variant: Variant): Variant {
  const { game, mode, options, rival } = variant;
  if (!hasMode(game, mode)) throw unsupported(mode);
  checkOptions(modeOf(variant), options);
  const levels =
    mode === MATCH_MODE && rival
      ? [rival.level]
      : (variant.entrants ?? []).flatMap(({ level }) => level || []);
  for (const level of levels)
    if (!BOT_LEVELS.some((each) => each === level)) throw unsupported(`level=${level}`);
  if (rival?.pps !== undefined && (rival.pps < SPEEDS.min || rival.pps > SPEEDS.max)) {
    throw unsupported(`pps=${rival.pps}`);
  }
  return variant;
}

export const OptionsSchema = v.strictObject(
  v.entriesFromList(OPTION_NAMES, v.optional(CountSchema)),
);

export const PlayerNameSchema = v.pipe(v.string(), v.maxLength(MAX_PLAYER_NAME_LENGTH));

const RivalSchema = exactly<Rival>({
  game: known(GAME_NAMES),
  level: CountSchema,
  pps: v.optional(v.number()),
  isEven: v.optional(v.literal(true)),
});

const EntrantSchema = exactly<Entrant>({
  name: PlayerNameSchema,
  game: known(GAME_NAMES),
  level: CountSchema,
  handicap: v.optional(whole(1, 100)),
  place: v.optional(whole(1, MAX_SEATS)),
  exit: v.optional(known(EXITS)),
});

function hasRightRivals(variant: Variant): boolean {
  const { game, mode, seat, rival, entrants } = variant;
  if (entrantsOf(variant).at(seat)?.game !== game || (rival && seat > 1)) return false;
  if (mode === TOGETHER_MODE) return rival?.level === PERSON && !entrants;
  if (mode === MATCH_MODE) return !!rival && !entrants;
  return !rival && (entrants?.every((each) => hasMode(each.game, mode)) ?? mode !== FRIEND_MODE);
}

export const VariantSchema: Schema<Variant> = v.pipe(
  exactly<Variant>({
    game: known(GAME_NAMES),
    mode: v.string(),
    options: OptionsSchema,
    name: v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))),
    seat: SeatSchema,
    rival: v.optional(RivalSchema),
    entrants: v.optional(bySeat(EntrantSchema)),
    isInTournament: v.optional(v.literal(true)),
    isRated: v.optional(v.literal(true)),
  }),
  v.transform(checkSupported),
  v.check(hasRightRivals),
);

/** Whether these seats are those that the variant speaks of. */
export function hasSeats(variant: Variant, seats: readonly { game: string }[]): boolean {
  const entrants = entrantsOf(variant);
  return (
    seats.length === entrants.length &&
    seats.every(({ game }, seat) => game === entrants[seat].game)
  );
}
