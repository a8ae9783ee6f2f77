import { makePuzzleAddress } from '../../formats/links/puzzle-address.ts';
import type { Opened } from '../../formats/links/read.ts';
import type { Study } from '../../formats/study.ts';
import { navigate } from '../../ui/navigate.ts';

let waiting: Study | null = null;

/** The study that is on its way to the lab, once. */
export function takeOpenedStudy(): Study | null {
  const study = waiting;
  waiting = null;
  return study;
}

function addressFor(opened: Opened): string {
  if (opened.kind === 'route') return opened.hash;
  const { game, pages, goal } = opened.study;
  if (goal) return makePuzzleAddress(game, pages[0].board, goal);
  waiting = opened.study;
  return `#/lab/${game}`;
}

/** Goes where pasted text leads. */
export function goTo(opened: Opened, way: 'assign' | 'replace' = 'assign'): void {
  navigate(addressFor(opened), way);
}
