import { CUSTOM_MODE, modeOf, type ModeName } from '../../catalogue/catalogue.ts';
import { distinctOptions, optionParams } from '../../catalogue/options.ts';
import { rivalParams, type Variant } from '../../catalogue/variant.ts';

// docs/formats.md lists every key of the store.

/**
 * Each mode, length, rule set and bot has a slot of its own, another for a challenge, and one for a
 * custom board. There are too many possible custom games for a slot each, so they share.
 */
export function slotName(
  { game, mode, options, rival }: ModeName & Pick<Variant, 'rival'>,
  { challenge, board }: { challenge?: unknown; board?: unknown } = {},
): string {
  const entry = modeOf({ game, mode });
  const distinct = mode === CUSTOM_MODE ? [] : optionParams(entry, distinctOptions(entry, options));
  const against = rival ? [rival.game, rival.level, ...rivalParams(rival)] : [];
  const name = [`${game}/${mode}`, ...against, ...distinct].join('-');
  if (board) return `${name}/custom`;
  return challenge ? `${name}/challenge` : name;
}

export const saveKey = (slot: string) => `save:${slot}`;
export const chunkPrefix = (slot: string) => `chunk:${slot}:`;
export const ownerKey = (slot: string) => `owner:${slot}`;
export const unloadSaveKey = (slot: string, token: string) => `parting:${slot}:${token}`;
export const discardedKey = (id: string) => `discarded:${id}`;
