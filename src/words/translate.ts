import { signal } from '@preact/signals-core';
import { IntlMessageFormat } from 'intl-messageformat';
import type english from '../locales/en.json';

/** The path to each message in a tree, such as `home.continue`. */
type KeyIn<Tree> = Tree extends unknown[]
  ? `${number}`
  : {
      [Name in keyof Tree & string]: Tree[Name] extends string
        ? Name
        : `${Name}.${KeyIn<Tree[Name]>}`;
    }[keyof Tree & string];

export type Words = typeof english;
export type Key = KeyIn<Words>;

/** In ICU's syntax, or as the build has parsed it. */
type Message = ConstructorParameters<typeof IntlMessageFormat>[0];

/** What has been looked up so far: a plain text, one with placeholders, or nothing. */
type Found = Map<string, string | IntlMessageFormat | undefined>;

const current = signal({ locale: 'en', words: {}, found: new Map() as Found });

/** `words` is a language's file, and `locale` may name a region, as en-IN does. */
export function setWords(locale: string, words: object): void {
  current.value = { locale, words, found: new Map() };
}

export const currentLocale = (): string => current.value.locale;

const branchOf = (tree: unknown, name: string): unknown =>
  Object.hasOwn(tree ?? {}, name) ? (tree as Record<string, unknown>)[name] : undefined;

/** For a key that may have no message, such as the name of a mode from a later release. */
export function tryT<Text extends string>(key: Text, values?: object): string | undefined {
  const { locale, words, found } = current.value;
  if (!found.has(key)) {
    const message = key.split('.').reduce(branchOf, words) as Message | undefined;
    const isPlain = !message || (typeof message === 'string' && !message.includes('{'));
    found.set(key, isPlain ? message : new IntlMessageFormat(message, locale));
  }
  const text = found.get(key);
  return typeof text === 'object' ? String(text.format({ ...values })) : text;
}

/** The message with this key in the player's language, with `values` in its placeholders. */
export const t = (key: Key, values?: object): string => tryT(key, values) ?? key;
