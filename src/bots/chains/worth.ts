// Points grow with the square of a chain's length, so the search compares chains by the length of
// the plain chain, all of fours, that would score as much.
import type { ChainsRules, ChainsScoring } from '../../engine/chains/rules.ts';
import { multiplierOf } from '../../engine/chains/scoring.ts';

const pointsOfLink = (link: number, scoring: ChainsScoring) =>
  4 * scoring.blob * multiplierOf(scoring, link, 1, 0);

/** What a plain chain scores. A fraction of a link counts for that much of its points. */
export function plainPoints(links: number, scoring: ChainsScoring): number {
  let points = 0;
  for (let done = 0; done < links; done++) {
    points += Math.min(links - done, 1) * pointsOfLink(done + 1, scoring);
  }
  return points;
}

/** The reverse of `plainPoints`. */
export function linksWorth(points: number, scoring: ChainsScoring): number {
  for (let links = 0; ; links++) {
    const next = pointsOfLink(links + 1, scoring);
    if (points <= next) return links + points / next;
    points -= next;
  }
}

/** The rows that a plain chain with so many points sends to Lines. */
export function rowsWorth(points: number, { scoring, attack }: ChainsRules): number {
  let rows = 0;
  let charge = 0;
  for (let link = 1; points > 0; link++) {
    const made = Math.min(pointsOfLink(link, scoring), points);
    points -= made;
    charge += made;
    const reached = attack.rowThresholds.findLastIndex((threshold) => threshold <= charge);
    if (reached < 0) continue;
    rows += reached + 1;
    charge -= attack.rowThresholds[reached];
  }
  return rows;
}
