import type { TemplateResult } from 'lit';
import type { Option, OptionName } from '../catalogue/options.ts';
import { HANDICAP } from '../catalogue/shared-options.ts';
import { valuesIn } from './choices.ts';
import { listField, switchField } from './fields.ts';
import { nameOfValue, optionWords } from './words/options.ts';

/** A switch or a list, for an option of a mode. */
export function optionField(
  { name, option, value }: { name: OptionName; option: Option; value: number },
  choose: (value: number) => void,
  about = name === 'rules' ? optionWords().aboutRules : undefined,
): TemplateResult {
  const field = { id: name, name: optionWords().names[name], about };
  if (option.max === 1 && !option.words)
    return switchField(field, value === 1, (isOn) => choose(Number(isOn)));
  return listField(field, {
    values: option.values ?? valuesIn(option),
    chosen: value,
    nameOf: (each) =>
      option === HANDICAP ? optionWords().handicap(each) : nameOfValue(option, each),
    choose,
  });
}
