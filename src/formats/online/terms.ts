// What a room plays, and what each of its players chooses for themselves.
import * as v from 'valibot';
import { FRIEND_MODE, matchOptionsFor, modeOf } from '../../catalogue/catalogue.ts';
import { optionsFor, type Options } from '../../catalogue/options.ts';
import {
  HANDICAP,
  isByScore,
  PEOPLES_RULES,
  RETRO_LEVELS,
  RETRO_MATCH_OPTIONS,
  ROUNDS,
  RULE_SETS,
} from '../../catalogue/shared-options.ts';
import { makeVariant, type Entrant, type Variant } from '../../catalogue/variant.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { whole } from '../stored/schema.ts';
import { PlayerNameSchema } from '../stored/variant.ts';

/** It rises with any change that an earlier release could not play along with. */
export const PROTOCOL = 2;

export const MAX_MEMBERS = 200;

/** Last one standing, a race on the same pieces, or duels for a set time. */
export const WAYS = ['battle', 'race', 'tournament'] as const;

/** The modes that can be raced, each with its game. */
export const RACES = {
  sprint: 'lines',
  dig: 'lines',
  ultra: 'lines',
  retro: 'lines',
  arcade: 'lines',
  blitz: 'chains',
  rush: 'chains',
} as const satisfies Record<string, GameName>;

export type Race = keyof typeof RACES;

export const RACE_NAMES = Object.keys(RACES) as Race[];

/** A ranked solo game is the mode as it usually is, from any start level that it has. */
export const variantOfRace = (race: Race, level?: number): Variant =>
  makeVariant({ game: RACES[race], mode: race, options: { level } });

export const StartLevelSchema = v.optional(v.picklist(RETRO_LEVELS));

export const TOURNAMENT_MINUTES = [5, 10, 15, 20, 30, 45, 60, 90] as const;

export const PHRASES = [
  'hello',
  'luck',
  'wow',
  'close',
  'goodGame',
  'again',
  'wait',
  'bye',
] as const;

export const TermsSchema = v.object({
  way: v.picklist(WAYS),
  race: v.picklist(RACE_NAMES),
  rules: whole(PEOPLES_RULES.min, PEOPLES_RULES.max),
  /** For Retro. Until somebody chooses, they are as in a tournament. */
  level: StartLevelSchema,
  cap: v.optional(whole(0, 1)),
  /** The rounds to win. Null until somebody chooses. */
  to: v.nullable(v.picklist(ROUNDS.values ?? [])),
  minutes: v.picklist(TOURNAMENT_MINUTES),
});
export type Terms = v.InferOutput<typeof TermsSchema>;

export const USUAL_TERMS: Terms = {
  way: 'battle',
  race: 'sprint',
  rules: 0,
  to: null,
  minutes: 15,
};

export const RATED_TERMS: Terms = { ...USUAL_TERMS, rules: RULE_SETS.indexOf('league'), to: 2 };

export const ChoicesSchema = v.object({
  /** Control characters, and those that turn the direction of text round, could disturb what is beside it. */
  name: v.pipe(
    PlayerNameSchema,
    v.transform((name) => name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim()),
  ),
  game: v.picklist(GAME_NAMES),
  handicap: v.picklist(HANDICAP.values ?? []),
});
export type Choices = v.InferOutput<typeof ChoicesSchema>;

/** Two friends play a longer match than a crowd does, in which most would be watching. */
export const roundsOf = ({ way, to }: Terms, seats: number): number =>
  to ?? (way === 'battle' && seats <= 2 ? ROUNDS.initial : 1);

/** The game that everyone plays, unless each may choose. */
export const gameOfAll = (terms: Terms): GameName | undefined =>
  terms.way === 'race' ? RACES[terms.race] : isByScore(terms) ? 'lines' : undefined;

/** The mode and the options that these terms make for players of these games. */
export function modeOfTerms(terms: Terms, games: GameName[]) {
  const { way, race, rules, level = RETRO_MATCH_OPTIONS.level.initial, cap } = terms;
  const name = { game: games[0], mode: way === 'race' ? race : FRIEND_MODE };
  const entry = way === 'race' ? modeOf(name) : matchOptionsFor(FRIEND_MODE, games);
  const chosen: Options = { rules, level, cap, to: roundsOf(terms, games.length) };
  return { ...name, options: optionsFor(entry, chosen) };
}

/** Bots press no buttons, so they sit out a game whose rules read them. */
export const admitsBots = (terms: Terms): boolean =>
  !modeOf(modeOfTerms(terms, [gameOfAll(terms) ?? 'lines'])).readsButtons;

/** The match that these terms make for these players, as its first seat has it. */
export function variantOf(terms: Terms, players: (Choices & { level: number })[]): Variant {
  const shared = gameOfAll(terms);
  const entrants = players.map(({ name, game, level, handicap }): Entrant => ({
    name,
    game: shared ?? game,
    level,
    ...(!shared && handicap !== HANDICAP.initial && { handicap }),
  }));
  const games = entrants.map(({ game }) => game);
  const variant = makeVariant({ ...modeOfTerms(terms, games), entrants });
  return terms.way === 'tournament' ? { ...variant, isInTournament: true } : variant;
}
