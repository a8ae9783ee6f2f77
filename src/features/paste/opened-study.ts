import { makePuzzleAddress } from '../../formats/links/puzzle-address.ts';
import type { Opened, OpenedStudy } from '../../formats/links/read.ts';
import { navigate } from '../../ui/history.ts';

let waiting: OpenedStudy | null = null;

/** The study that is on its way to the lab, once. */
export function takeOpenedStudy(): OpenedStudy | null {
  const opened = waiting;
  waiting = null;
  return opened;
}

function addressFor(opened: Opened): string {
  if (opened.kind === 'route') return opened.hash;
  const { game, pages, goal } = opened.study;
  // A puzzle with a part left out may have no solution, so the lab shows it and says what it lacks.
  if (goal && !opened.leftOut) return makePuzzleAddress(game, pages[0].board, goal);
  waiting = opened;
  return `#/lab/${game}`;
}

/** Goes where pasted text leads. */
export function goTo(opened: Opened, way: 'assign' | 'replace' = 'assign'): void {
  navigate(addressFor(opened), way);
}
