// The one file that holds the code of src/tetrio/. The service worker knows it by its name.
import { expose } from 'comlink';
import { FormatError, orRefusal, type Problem } from '../../formats/problem.ts';
import { digestOf } from '../../formats/stored/digest.ts';
import { gameIn, openText } from '../../tetrio/open.ts';

/** An error loses its class on the way to the page, so a refusal goes as data. */
export type Answer<T> = { value: T } | { problem: Problem };

function answerOf<T>(work: () => T): Answer<T> {
  const value = orRefusal(work);
  return value instanceof FormatError ? { problem: value.problem } : { value };
}

const importer = {
  open: (text: string) => answerOf(() => ({ opened: openText(text), id: digestOf(text) })),
  game: (text: string, round: number, seat: number) => answerOf(() => gameIn(text, round, seat)),
};

export type Importer = typeof importer;

expose(importer);
