// Both runners import this first, so that every test has the words.
import { setWords } from '../../src/words/translate.ts';
import { readText } from './read-text.ts';

const english = JSON.parse(await readText('../../src/locales/en.json'));

export const speakEnglish = () => setWords('en', english);

speakEnglish();
