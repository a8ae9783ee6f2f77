import { modeOf } from '../catalogue/catalogue.ts';
import { optionsFor } from '../catalogue/mode.ts';
import type { GameName } from '../engine/setup.ts';
import { makePlayAddress } from '../formats/links/route.ts';
import type { Settings } from '../formats/stored/settings.ts';
import { settings } from '../storage/settings.ts';

/** Where a mode is played with the options chosen for it. A chosen sequence makes it a challenge. */
export function addressToStart(game: GameName, mode: string): string {
  const chosen = settings.value.modes[`${game}/${mode}`] as Settings['modes'][string] | undefined;
  const options = optionsFor(modeOf({ game, mode }), chosen);
  const challenge = chosen?.seed === undefined ? null : { seed: chosen.seed, options, beat: null };
  return makePlayAddress({ game, mode, challenge });
}
