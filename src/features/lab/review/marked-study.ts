import type { Line } from '../../../bots/hints/line.ts';
import type { Review, Verdict } from '../../../bots/review/findings.ts';
import type { Mark } from '../../../engine/mark.ts';
import { MAX_PAGES, type Page, type Study } from '../../../formats/study.ts';
import { moveNumber } from '../move-names.ts';
import { isMove, pageOfMove } from '../position.ts';
import { parentOf, withChild, withoutBranch } from '../tree.ts';

/** The verdict on each of the game's own moves, by the index of its page. */
function verdictsByPage(study: Study, { verdicts }: Review): Map<number, Verdict> {
  const byNumber = new Map(verdicts.map((verdict) => [verdict.number, verdict]));
  // Once reviewed they have a value, wherever the player has since put them among the branches.
  const isPlayed = (page: Page) => (study.review ? page.value !== undefined : isMove(study, page));
  return new Map(
    study.pages.flatMap((page, at) => {
      const verdict = isPlayed(page) && byNumber.get(moveNumber(study, at));
      return verdict ? [[at, verdict] as const] : [];
    }),
  );
}

const gistOf = ({ value, mark }: Pick<Page, 'value' | 'mark'>) =>
  [value, mark?.grade, mark?.reason, mark?.before, mark?.after, mark?.best].join();

/** False for a study that an earlier search marked in another way. */
export const agreesWith = (study: Study, review: Review): boolean =>
  study.review?.accuracy === review.accuracy &&
  [...verdictsByPage(study, review)].every(
    ([at, verdict]) => gistOf(study.pages[at]) === gistOf(verdict),
  );

function withoutMark(page: Page): Page {
  const plain = { ...page };
  delete plain.mark;
  return plain;
}

/** A line that the player has added to, or written on, stays as a branch of their own. */
function withoutBotsLines(study: Study): Study {
  let { pages } = study;
  for (let at = pages.length - 1; at > 0; at--) {
    const { mark } = pages[at];
    if (mark?.grade !== 'bot') continue;
    const rest = withoutBranch(pages, at).pages;
    const line = pages.slice(at, at + pages.length - rest.length);
    const isUntouched =
      line.length === mark.clear?.moves && line.every(({ comment, goal }) => !comment && !goal);
    pages = isUntouched ? rest : pages.with(at, withoutMark(pages[at]));
  }
  return { ...study, pages };
}

function withLine(study: Study, pages: Page[], from: number, { moves, result }: Line): Page[] {
  const mark: Mark = {
    ...{ grade: 'bot', reason: 'botsLine', before: 0, after: 0, best: 0, cells: [] },
    clear: { result, moves: moves.length },
  };
  let grown = { pages, at: from };
  for (const move of moves) {
    const page = pageOfMove(study, grown.pages[grown.at], move);
    grown = withChild(grown.pages, grown.at, grown.at === from ? { ...page, mark } : page);
  }
  return grown.pages.length > MAX_PAGES ? pages : grown.pages;
}

/** A game's study with a review's marks on its moves and the bot's lines as branches, in place of any earlier ones. */
export function markedStudy(game: Study, review: Review): Study {
  const study = withoutBotsLines(game);
  const verdicts = verdictsByPage(study, review);
  let pages = study.pages.map((page, at) => {
    const { value, mark } = verdicts.get(at) ?? {};
    return value === undefined ? page : { ...withoutMark(page), value, ...(mark && { mark }) };
  });
  // A branch goes in after its move, so the earlier moves keep their indexes.
  for (const [at, { line }] of [...verdicts].reverse())
    if (line) pages = withLine(study, pages, parentOf(pages, at), line);
  return { ...study, pages, review: { gauge: review.gauge, accuracy: review.accuracy } };
}
