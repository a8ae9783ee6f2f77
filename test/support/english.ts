// Both runners import this first, so that every test has the words.
import english from '../../src/locales/en.json' with { type: 'json' };
import { setWords } from '../../src/words/translate.ts';

export const speakEnglish = () => setWords('en', english);

speakEnglish();
