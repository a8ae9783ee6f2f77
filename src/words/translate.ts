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

const current = signal({ locale: 'en', words: {}, formats: new Map<string, IntlMessageFormat>() });

/** `words` is a language's file, and `locale` may name a region, as en-IN does. */
export function setWords(locale: string, words: object): void {
  current.value = { locale, words, formats: new Map() };
}

export const currentLocale = (): string => current.value.locale;

const branchOf = (tree: unknown, name: string): unknown =>
  Object.hasOwn(tree ?? {}, name) ? (tree as Record<string, unknown>)[name] : undefined;

/** For a key that may have no message, such as the name of a mode from a later release. */
export function tryT<Text extends string>(key: Text, values?: object): string | undefined {
  const { locale, words, formats } = current.value;
  const message = key.split('.').reduce(branchOf, words) as Message | undefined;
  if (!message || (typeof message === 'string' && !message.includes('{'))) return message;
  const format = formats.get(key) ?? new IntlMessageFormat(message, locale);
  formats.set(key, format);
  return String(format.format({ ...values }));
}

/** The message with this key in the player's language, with `values` in its placeholders. */
export const t = (key: Key, values?: object): string => tryT(key, values) ?? key;
