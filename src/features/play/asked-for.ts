// How a saved game and an address answer to each other.
import { modeOf } from '../../catalogue/catalogue.ts';
import { OPTION_NAMES, rememberedOptions } from '../../catalogue/options.ts';
import { makeVariant, startingBoardOf } from '../../catalogue/variant.ts';
import { SPECS } from '../../engine/specs.ts';
import { boardQuery, routeOf } from '../../formats/links/address.ts';
import type { PlayRoute } from '../../formats/links/route.ts';
import type { Save } from '../../formats/stored/save.ts';
import type { FoundSave } from '../../storage/saves/slot.ts';
import { targetOf } from './new-game.ts';

/** Whether a saved game is the one that the address asks for. */
export function isAskedFor(route: PlayRoute, save: Save): boolean {
  const saved = { variant: save.variant, setup: save.game.setup };
  const { game, challenge, board } = route;
  const { options } = saved.variant;
  const asked = {
    ...(challenge?.options ?? rememberedOptions(modeOf(route), options)),
    ...route.options,
  };
  const savedBoard = startingBoardOf(saved);
  if (board && savedBoard && boardQuery(game, board) !== boardQuery(game, savedBoard)) return false;
  const seed = challenge?.seed ?? saved.setup.seed;
  const isSameSeed = (seed - saved.setup.seed) % SPECS[game].sequences === 0;
  return isSameSeed && OPTION_NAMES.every((name) => asked[name] === options[name]);
}

/** The one with the `preferred` name, or else the latest that is asked for, or else the latest. */
export const chooseSave = (route: PlayRoute, found: FoundSave[], preferred: string) =>
  found.find(({ name }) => name === preferred) ??
  found.find(({ value }) => isAskedFor(route, value)) ??
  found.at(0);

/** The same rules may have been asked for under another name, or with another result to beat. */
export function asAskedFor({ challenge, name }: PlayRoute, save: Save): Save {
  const { variant, run } = save;
  if (run.challenge && challenge)
    run.challenge = targetOf({ ...challenge, beat: challenge.beat ?? run.challenge.beat });
  return { ...save, variant: makeVariant({ ...variant, name }) };
}

export function routeOfSave({ variant, run, game }: Save): PlayRoute {
  const { seed, seats } = game.setup;
  return routeOf({ ...run, variant, seed, board: seats[variant.seat].board });
}
