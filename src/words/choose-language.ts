/**
 * Takes the first of the browser's languages that we have, unless the player chose one. The locale
 * keeps the browser's region, for numbers and dates.
 */
export function chooseLanguage(
  choice: string,
  preferred: readonly string[],
  languages: readonly string[],
): { language: string; locale: string } {
  const offered = languages.includes(choice) ? [choice] : languages;
  const languageOf = (tag: string) =>
    offered.find((each) => each === tag.split('-')[0].toLowerCase());
  const tag = preferred.find(languageOf) ?? '';
  const language = languageOf(tag) ?? (offered.length > 1 ? 'en' : offered[0]);
  // Some systems report tags such as en-US@posix, which Intl refuses.
  return { language, locale: /^[a-z]{2}(-[a-z]{2})?$/i.test(tag) ? tag : language };
}
