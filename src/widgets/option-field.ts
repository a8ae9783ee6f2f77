import type { TemplateResult } from 'lit';
import type { Option, OptionName } from '../catalogue/options.ts';
import { HANDICAP } from '../catalogue/shared-options.ts';
import { valuesIn } from '../ui/choices.ts';
import { listField, switchField } from '../ui/fields.ts';
import { nameOfValue } from '../words/options.ts';
import { t, tryT } from '../words/translate.ts';

const aboutRules = ({ words }: Option, value: number) =>
  tryT(`options.aboutValues.${words?.[value]}`) ?? t('options.aboutRules');

/** A switch or a list, for an option of a mode. */
export function optionField(
  { name, option, value }: { name: OptionName; option: Option; value: number },
  choose: (value: number) => void,
  about = name === 'rules' ? aboutRules(option, value) : undefined,
): TemplateResult {
  const field = { id: name, name: t(`options.names.${name}`), about };
  if (option.max === 1 && !option.words)
    return switchField(field, value === 1, (isOn) => choose(Number(isOn)));
  return listField(field, {
    values: option.values ?? valuesIn(option),
    chosen: value,
    nameOf: (each) =>
      option === HANDICAP ? t('options.handicap', { percent: each }) : nameOfValue(option, each),
    choose,
  });
}
