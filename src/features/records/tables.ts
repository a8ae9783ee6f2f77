import { modeOf } from '../../catalogue/catalogue.ts';
import { rememberedOptions } from '../../catalogue/options.ts';
import { startingBoardOf } from '../../catalogue/variant.ts';
import { SPECS } from '../../engine/specs.ts';
import { ranked, resultOf, tableOf, type GameRecord } from '../../formats/stored/record.ts';
import { distinctionsOf, optionWords } from '../../ui/words/options.ts';
import { recordWords } from './words.ts';

const BEST_SHOWN = 10;
const GAMES_CHARTED = 50;

/** Games that can be compared. */
export interface Table {
  best: GameRecord[];
  /** The latest results, oldest first. */
  progress: number[];
  /** Of all its games, in a game that has chains. */
  longestChain?: number;
}

/** The tables that rank anything, the last played first. */
export function tablesOf(newestFirst: readonly GameRecord[]): Table[] {
  const groups = new Map<string, GameRecord[]>();
  for (const record of newestFirst) {
    const key = tableOf(record);
    if (!groups.get(key)?.push(record)) groups.set(key, [record]);
  }
  return [...groups.values()]
    .map(ranked)
    .filter((records) => records.length > 0)

    .map((records) => ({
      best: records.slice(0, BEST_SHOWN),
      progress: records
        .toSorted((a, b) => a.order - b.order)
        .slice(-GAMES_CHARTED)
        .map(resultOf),
      longestChain: records
        .flatMap(({ counts }) => counts.chain ?? [])
        .sort((a, b) => b - a)
        .at(0),
    }));
}

/** All that sets a game's table apart from the others of its mode. Empty if nothing does. */
export function conditionsOf(record: GameRecord): string[] {
  const { variant, setup, challenge } = record;
  const [t, { names }] = [recordWords(), optionWords()];
  if (startingBoardOf(record)) return [t.customBoard];
  const { level, colours, endless } = rememberedOptions(modeOf(variant), variant.options);
  return [
    variant.name ?? false,
    ...distinctionsOf(variant),
    challenge && t.sequence(setup.seed % SPECS[variant.game].sequences),
    challenge && level !== undefined && `${names.level} ${level}`,
    colours !== undefined && t.colours(colours),
    endless === 1 && names.endless,
  ].filter((condition) => typeof condition === 'string');
}
