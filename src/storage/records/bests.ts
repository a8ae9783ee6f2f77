import { listedModes } from '../../catalogue/catalogue.ts';
import { medalThresholdsOf } from '../../catalogue/medals.ts';
import { makeSetup, makeVariant } from '../../catalogue/variant.ts';
import type { GameName } from '../../engine/setup.ts';
import { tableOf, type StoredRecord } from '../../formats/stored/record.ts';
import { listOf } from './records.ts';
import { recordsNamed, standingIn, type Standing } from './standings.ts';

export interface Best {
  game: GameName;
  mode: string;
  record?: StoredRecord;
}

/** The best two games of the table that a game belongs in, best first. */
export async function bestTwoLike(game: Parameters<typeof tableOf>[0]): Promise<StoredRecord[]> {
  const { tables } = await standingIn(game.variant.game, listOf(game.variant));
  return recordsNamed(tables.get(tableOf(game))?.best.slice(0, 2) ?? []);
}

/** The best game of each mode that has medals, with the mode's usual options. */
export async function bestsIn(game: GameName, standings: Map<string, Standing>): Promise<Best[]> {
  const modes = listedModes(game).filter((mode) => medalThresholdsOf({ game, mode }));
  const best = await recordsNamed(
    modes.flatMap((mode) => {
      const variant = makeVariant({ game, mode });
      const table = tableOf({ variant, setup: makeSetup(variant), challenge: false });
      return standings.get(mode)?.tables.get(table)?.best.at(0) ?? [];
    }),
  );
  return modes.map((mode) => ({
    game,
    mode,
    record: best.find(({ variant }) => variant.mode === mode),
  }));
}
