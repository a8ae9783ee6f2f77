import { listedModes } from '../../catalogue/catalogue.ts';
import { medalThresholdsOf } from '../../catalogue/medals.ts';
import { makeSetup, makeVariant } from '../../catalogue/variant.ts';
import type { GameName } from '../../engine/setup.ts';
import { tableOf, type StoredRecord } from '../../formats/stored/record.ts';
import { bestRecords } from './records.ts';

export interface Best {
  game: GameName;
  mode: string;
  record?: StoredRecord;
}

/** The best game of each mode that has medals, with the mode's usual options. */
export const bestsIn = (game: GameName): Promise<Best[]> =>
  Promise.all(
    listedModes(game)
      .filter((mode) => medalThresholdsOf({ game, mode }))
      .map(async (mode) => {
        const variant = makeVariant({ game, mode });
        const records = await bestRecords(
          tableOf({ variant, setup: makeSetup(variant), challenge: false }),
        );
        return { game, mode, record: records?.at(0) };
      }),
  );
