const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

let current: Language = 'en';
let locale = 'en';

/** Takes the first of the browser's languages that we have, unless the player chose one. */
export function setLanguage(choice: Language | 'system', preferred: readonly string[]): Language {
  const offered = choice === 'system' ? LANGUAGES : [choice];
  const languageOf = (tag: string) =>
    offered.find((each) => each === tag.split('-')[0].toLowerCase());
  const tag = preferred.find(languageOf) ?? offered[0];
  current = languageOf(tag) ?? offered[0];
  // Some systems report tags such as en-US@posix, which Intl refuses.
  locale = /^[a-z]{2}(-[a-z]{2})?$/i.test(tag) ? tag : current;
  return current;
}

export const currentLocale = (): string => locale;

/** A dictionary in both languages. An entry missing from either fails the type check. */
export function translated<T>(en: T, ja: NoInfer<T>): () => T {
  return () => (current === 'ja' ? ja : en);
}
