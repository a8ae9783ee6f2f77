import { Refused } from '../players/refused.ts';

const USUAL_LIMIT = 20;
const MOST_ITEMS = 100;
/** The database has to step over everything before a page. */
const MOST_OFFSET = 10_000;

export type Query = Partial<Record<string, string>>;

export interface Paging {
  limit: number;
  offset: number;
}

function parseCount(
  query: Query,
  name: string,
  usual: number,
  least: number,
  most: number,
): number {
  const text = query[name] ?? String(usual);
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Refused('badRequest', `${name} takes a whole number from ${least} to ${most}.`);
}

export const parsePaging = (query: Query): Paging => ({
  limit: parseCount(query, 'limit', USUAL_LIMIT, 1, MOST_ITEMS),
  offset: parseCount(query, 'offset', 0, 0, MOST_OFFSET),
});

export function parseChoice<T extends string>(
  name: string,
  text: string,
  choices: readonly T[],
): T {
  const choice = choices.find((each) => each === text);
  if (!choice) throw new Refused('badRequest', `${name} is one of ${choices.join(', ')}.`);
  return choice;
}

/** `found` was asked for with room for one more than the limit, which tells whether a page follows. */
export function pageOf<T>(found: T[], { limit, offset }: Paging) {
  const hasMore = found.length > limit && offset + limit <= MOST_OFFSET;
  return { items: found.slice(0, limit), next: hasMore ? offset + limit : null };
}
