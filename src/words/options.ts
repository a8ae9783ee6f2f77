import { modeOf, type ModeName } from '../catalogue/catalogue.ts';
import { distinctOptions, entriesOf, type Option } from '../catalogue/options.ts';
import { HANDICAPS } from '../catalogue/shared-options.ts';
import type { Variant } from '../catalogue/variant.ts';
import type { EndRule } from '../engine/setup.ts';
import { formatNumber } from './format.ts';
import { t, tryT } from './translate.ts';

export function nameOfValue({ words, isPercent }: Option, value: number): string {
  if (isPercent) return t('options.percent', { value });
  return words ? (tryT(`options.values.${words[value]}`) ?? words[value]) : formatNumber(value);
}

/** Such as "first to 3". Undefined for a game that is no match. */
export const lengthOfMatch = (end?: EndRule): string | undefined =>
  end?.kind === 'rounds' ? t('options.phrases.to', { value: end.wins }) : undefined;

/** What sets a game apart from its mode's usual one, such as "League" and "20 lines". */
export function distinctionsOf(chosen: ModeName & Pick<Variant, 'entrants'>): string[] {
  const mode = modeOf(chosen);
  const { entrants = [] } = chosen;
  const takes = (seat: number, percent: number, name = '') =>
    t('options.takes', { name: name || t('options.seat', { number: seat + 1 }), percent });
  // A crowd has too many handicaps for a title, and one round is its usual length.
  const isCrowd = entrants.length > 2;
  const handicaps = entrants.flatMap(({ name, handicap }, seat) =>
    handicap && !isCrowd ? takes(seat, handicap, name) : [],
  );
  const options = entriesOf(mode, distinctOptions(mode, chosen.options)).filter(
    ({ name, value }) => !isCrowd || name !== 'to' || value > 1,
  );
  const phrases = options.map(({ name, option, value }) => {
    const seat = HANDICAPS.findIndex((each) => each === name);
    if (seat >= 0) return takes(seat, value);
    const choice = nameOfValue(option, value);
    const phrase =
      name === 'end'
        ? tryT(`options.ends.${option.words?.[value]}`)
        : tryT(`options.phrases.${name}`, { value, choice });
    return phrase ?? `${t(`options.names.${name}`)} ${choice}`;
  });
  return [...phrases, ...handicaps];
}
