import { CUSTOM_MODE, modeOf, type ModeName } from '../../catalogue/catalogue.ts';
import { distinctOptions, optionParams } from '../../catalogue/options.ts';
import { rivalParams, type Variant } from '../../catalogue/variant.ts';
import { parseSaveSummary, type SaveSummary } from '../../formats/stored/save-summary.ts';
import type { Save } from '../../formats/stored/save.ts';
import { Collection } from '../store/collection.ts';

/** A save's name is `SLOT:RUN.TOKEN`. */
export const SAVE_PREFIX = 'save:';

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

export const slotOf = ({ variant, run, game }: Save): string =>
  slotName(variant, { challenge: run.challenge, board: game.setup.seats[variant.seat].board });

export const saveName = (slot: string, run: string, token: string): string =>
  `${slot}:${run}.${token}`;

export function parseSaveName(name: string): { slot: string; run: string } {
  const [slot, rest = ''] = name.split(':');
  return { slot, run: rest.split('.')[0] };
}

/** Menus read only this much of a save, which needs no engine. */
const summaries = new Collection(SAVE_PREFIX, parseSaveSummary, (summary) => summary);

export type ListedSave = SaveSummary & { slot: string };

/** The games in progress, the one last played first. Of a game's continuations it gives the latest. */
export async function listSaves(): Promise<ListedSave[]> {
  // By name, since a list of values would pass over all the games that have ended.
  const names = (await summaries.versions()).map(({ name }) => name);
  const stored = names.length > 0 ? await summaries.getMany(names) : [];
  return stored
    .map(({ name, value }) => ({ ...value, slot: parseSaveName(name).slot }))
    .sort((a, b) => b.order - a.order)
    .filter(({ id }, at, all) => all.findIndex((each) => each.id === id) === at);
}
