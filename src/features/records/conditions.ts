import { modeOf } from '../../catalogue/catalogue.ts';
import { rememberedOptions } from '../../catalogue/options.ts';
import { startingBoardOf } from '../../catalogue/variant.ts';
import { SPECS } from '../../engine/specs.ts';
import type { StoredRecord } from '../../formats/stored/record.ts';
import { distinctionsOf } from '../../words/options.ts';
import { t } from '../../words/translate.ts';

/** All that sets a game's table apart from the others of its mode. Empty if nothing does. */
export function conditionsOf(record: StoredRecord): string[] {
  const { variant, setup, challenge } = record;
  if (startingBoardOf(record)) return [t('records.customBoard')];
  const { level, colours, endless } = rememberedOptions(modeOf(variant), variant.options);
  return [
    variant.name ?? false,
    ...distinctionsOf(variant),
    challenge && t('records.sequence', { number: setup.seed % SPECS[variant.game].sequences }),
    challenge && level !== undefined && `${t('options.names.level')} ${level}`,
    colours !== undefined && t('records.colours', { count: colours }),
    endless === 1 && t('options.names.endless'),
  ].filter((condition) => typeof condition === 'string');
}
