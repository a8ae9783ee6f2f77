// Each file in src/locales/ is a language, and is fetched only by those who read it.
import { signal } from '@preact/signals-core';
import { chooseLanguage } from './choose-language.ts';
import { setWords } from './translate.ts';

const ADDRESSES = import.meta.glob<string>('./*.json', {
  base: '../locales',
  query: '?url',
  import: 'default',
  eager: true,
});

export const LANGUAGES = Object.keys(ADDRESSES).map((path) => path.replace(/^\.\/|\.json$/g, ''));

/** The one whose words are on show. */
export const language = signal<string | undefined>(undefined);

let latest: object | undefined;

/** `choice` is the setting. If the words cannot be fetched, nothing changes and it gives false. */
export async function loadLanguage(choice: string): Promise<boolean> {
  const chosen = (latest = chooseLanguage(choice, navigator.languages, LANGUAGES));
  if (chosen.language === language.peek()) return true;
  const words = await fetch(ADDRESSES[`./${chosen.language}.json`])
    .then((response) => (response.ok ? (response.json() as Promise<object>) : undefined))
    .catch(() => undefined);
  if (words && chosen === latest) {
    setWords(chosen.locale, words);
    language.value = chosen.language;
  }
  return words !== undefined;
}
