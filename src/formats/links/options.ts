import { modeOf, type ModeName } from '../../catalogue/catalogue.ts';
import {
  allows,
  distinctOptions,
  entriesOf,
  OPTION_NAMES,
  optionsFor,
  type Option,
  type OptionName,
  type Options,
  type OptionTable,
} from '../../catalogue/options.ts';
import { excerpt, FormatError, unsupported } from '../problem.ts';
import { parseWholeNumber, wholeNumberIn } from '../text.ts';

function parseOption(name: OptionName, option: Option, text: string): number {
  const { words, values } = option;
  if (words) {
    const value = words.indexOf(text.toLowerCase());
    // A later release may have more.
    if (value < 0) throw unsupported(`${name}=${text}`);
    return value;
  }
  if (!values) return parseWholeNumber(name, text, option);
  const value = wholeNumberIn(text, option);
  if (value !== undefined && allows(option, value)) return value;
  throw new FormatError({ code: 'badChoice', name, text: excerpt(text), values });
}

/**
 * The mode's options that a query gives. If the mode lacks one of `refused`, that is an error. Any
 * other name is taken for something that a chat program has added to the link, and is ignored.
 */
export function parseOptions(
  mode: { options?: OptionTable },
  query: URLSearchParams,
  refused: readonly OptionName[] = [],
): Options {
  const chosen: Options = {};
  for (const name of OPTION_NAMES) {
    const option = mode.options?.[name];
    const text = query.get(name);
    if (text === null) continue;
    if (option) chosen[name] = parseOption(name, option, text.trim());
    else if (refused.includes(name)) throw new FormatError({ code: 'needlessOption', name });
  }
  const applying = optionsFor(mode, chosen);
  const idle = entriesOf(mode, chosen).find(({ name }) => applying[name] === undefined);
  if (idle) throw new FormatError({ code: 'idleOption', name: idle.name });
  return chosen;
}

/** The part of a route that says which of a mode's games it is. It is empty for the usual one. */
export function choicesOf(chosen: ModeName & { name?: string }): {
  options?: Options;
  name?: string;
} {
  const options = distinctOptions(modeOf(chosen), chosen.options);
  const { name } = chosen;
  return { ...(Object.keys(options).length > 0 && { options }), ...(name && { name }) };
}
