import type { Variant } from '../../catalogue/variant.ts';

// docs/formats.md lists every key of the store.

/** Each mode and bot has a slot of its own, another for a challenge, and one for a custom board. */
export function slotName(
  { game, mode, rival }: Pick<Variant, 'game' | 'mode' | 'rival'>,
  { challenge, board }: { challenge?: unknown; board?: unknown } = {},
): string {
  const name = `${game}/${mode}${rival ? `-${rival.game}-${rival.level}` : ''}`;
  if (board) return `${name}/custom`;
  return challenge ? `${name}/challenge` : name;
}

export const saveKey = (slot: string) => `save:${slot}`;
export const chunkPrefix = (slot: string) => `chunk:${slot}:`;
export const ownerKey = (slot: string) => `owner:${slot}`;
export const unloadSaveKey = (slot: string, token: string) => `parting:${slot}:${token}`;
export const discardedKey = (id: string) => `discarded:${id}`;
