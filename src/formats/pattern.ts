// The notation that players of Lines use for a set of queues, such as `I,*p4` or `[^T]p3,*p2`.
import { KINDS } from '../engine/lines/piece.ts';
import { checkLimit, excerpt, FormatError } from './problem.ts';
import { normalised } from './text.ts';

const MOST_CHARACTERS = 200;
const MOST_QUEUES = 100_000;

/** A piece, `*` or a set in brackets, and then perhaps how many to draw. `!` draws them all. */
const PART = /(?:([IJLOSTZ*])|\[(\^?)([IJLOSTZ]+)\])(?:P(\d+)|(!))?,?/y;

/** Every order of `count` different pieces. */
const drawsOf = (kinds: readonly string[], count: number): string[] =>
  count === 0
    ? ['']
    : kinds.flatMap((first) => {
        const others = kinds.filter((kind) => kind !== first);
        return drawsOf(others, count - 1).map((rest) => first + rest);
      });

/** Every queue that the pattern stands for. Its parts are drawn independently. */
export function parsePattern(text: string): string[] {
  checkLimit('text', text.length, MOST_CHARACTERS);
  const pattern = normalised(text).toUpperCase().replace(/\s/g, '');
  const refusalFrom = (at: number) =>
    new FormatError({ code: 'badPattern', text: excerpt(pattern.slice(at)) });
  let queues = [''];
  let at = 0;
  do {
    PART.lastIndex = at;
    const match = PART.exec(pattern);
    if (!match) throw refusalFrom(at);
    const [part, single, not, set = single, drawn = '1', all] = match;
    const kinds = KINDS.filter((kind) => set === '*' || set.includes(kind) !== Boolean(not));
    const count = all ? kinds.length : Number(drawn);
    if (count < 1 || count > kinds.length) throw refusalFrom(at);
    const draws = drawsOf(kinds, count);
    checkLimit('queues', queues.length * draws.length, MOST_QUEUES);
    queues = queues.flatMap((queue) => draws.map((draw) => queue + draw));
    at += part.length;
  } while (at < pattern.length);
  return queues;
}
