import { makePuzzleAddress } from '../../formats/links/puzzle-address.ts';
import type { Opened } from '../../formats/links/read.ts';
import { navigate } from '../../ui/history.ts';
import { sendToLab } from '../../ui/to-lab.ts';

/** Goes where pasted text leads. */
export function goTo(opened: Opened, way?: 'replace'): void {
  if (opened.kind === 'route') return navigate(opened.hash, way);
  const { game, pages } = opened.study;
  const [{ board, goal }] = pages;
  // A puzzle with a part left out may have no solution, so the lab shows it and says what it lacks.
  if (goal && !opened.leftOut) navigate(makePuzzleAddress(game, board, goal), way);
  else sendToLab(game, opened, way);
}
