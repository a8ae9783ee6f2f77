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
  MAX_NAME_LENGTH,
  MAX_PLAYER_NAME_LENGTH,
  PERSON,
  type Rival,
  type Variant,
} from '../../catalogue/variant.ts';
import { GAME_NAMES } from '../../engine/setup.ts';
import { unsupported } from '../problem.ts';
import { bySeat, CountSchema, exactly, known, whole, type Schema } from './schema.ts';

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
  if (rival && mode === MATCH_MODE && !BOT_LEVELS.some((level) => level === rival.level)) {
    throw unsupported(`level=${rival.level}`);
  }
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

function hasRightRival({ mode, seat, rival }: Variant): boolean {
  if (mode === TOGETHER_MODE || mode === FRIEND_MODE) return rival?.level === PERSON;
  return mode === MATCH_MODE ? !!rival : !rival && seat === 0;
}

export const VariantSchema: Schema<Variant> = v.pipe(
  exactly<Variant>({
    game: known(GAME_NAMES),
    mode: v.string(),
    options: OptionsSchema,
    name: v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))),
    seat: whole(0, 1),
    rival: v.optional(RivalSchema),
    names: v.optional(bySeat(PlayerNameSchema)),
  }),
  v.transform(checkSupported),
  v.check(hasRightRival),
);

/** Whether these seats are those that the variant speaks of. */
export function hasSeats(variant: Variant, seats: readonly { game: string }[]): boolean {
  const { game, seat, rival } = variant;
  return (
    seats.length === (rival ? 2 : 1) &&
    seats.every((each, index) => each.game === (index === seat ? game : rival?.game))
  );
}
