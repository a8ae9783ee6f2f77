import { modeOf } from '../../catalogue/catalogue.ts';
import { rememberedOptions } from '../../catalogue/options.ts';
import { startingBoardOf } from '../../catalogue/variant.ts';
import { SPECS } from '../../engine/specs.ts';
import type { StoredRecord } from '../../formats/stored/record.ts';
import { distinctionsOf, optionWords } from '../../ui/words/options.ts';
import { recordWords } from './words.ts';

/** All that sets a game's table apart from the others of its mode. Empty if nothing does. */
export function conditionsOf(record: StoredRecord): string[] {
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
