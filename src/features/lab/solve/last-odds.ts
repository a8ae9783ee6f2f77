import type { Odds } from '../../../bots/odds/odds.ts';
import type { Page } from '../../../formats/study.ts';
import { pathTo } from '../tree.ts';
import type { Workbench } from '../workbench.ts';

interface FoundOdds {
  page: Page;
  rows: number;
  pattern: string;
  odds: Odds;
}

/** Kept while the lab is open, so that one solution after another can be played out. */
export const lastOdds = new WeakMap<Workbench, FoundOdds>();

/** The last odds, if they are for the page on show or one that leads to it. */
export function oddsInSight(bench: Workbench): (FoundOdds & { at: number }) | undefined {
  const [found, { pages }] = [lastOdds.get(bench), bench.study];
  const at = pathTo(pages, bench.at).find((index) => pages[index] === found?.page);
  return found && at !== undefined ? { ...found, at } : undefined;
}
