import type { Line } from '../../../bots/hints/line.ts';
import type { Review } from '../../../bots/review/findings.ts';
import type { Mark } from '../../../engine/mark.ts';
import type { Page, Study } from '../../../formats/study.ts';
import { moveNumber } from '../move-names.ts';
import { isMove, pageOfMove } from '../position.ts';

function branchOf(study: Study, from: Page, { moves, result }: Line): Page[] {
  const mark: Mark = {
    ...{ grade: 'bot', reason: 'botsLine', before: 0, after: 0, best: 0, cells: [] },
    clear: { result, moves: moves.length },
  };
  const pages: Page[] = [];
  for (const move of moves) pages.push(pageOfMove(study, pages.at(-1) ?? from, move));
  return pages.with(0, { ...pages[0], mark });
}

/** A game's study with a review's marks on its moves, and the bot's lines as branches. */
export function markedStudy(game: Study, { gauge, accuracy, verdicts }: Review): Study {
  const byNumber = new Map(verdicts.map((verdict) => [verdict.number, verdict]));
  const branches: Page[][] = [];
  const main = game.pages.map((page, at) => {
    const verdict = isMove(game, page) && byNumber.get(moveNumber(game, at));
    if (!verdict) return page;
    const { value, mark, line } = verdict;
    if (line) branches.push(branchOf(game, game.pages[at - 1], line));
    return { ...page, value, ...(mark && { mark }) };
  });
  // A branch comes after all that follows the move beside it, so the latest comes first.
  return { ...game, pages: [...main, ...branches.reverse().flat()], review: { gauge, accuracy } };
}
