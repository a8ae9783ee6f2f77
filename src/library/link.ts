import { LAB_MODE, modeOf } from '../catalogue/catalogue.ts';
import { distinctOptions, entriesOf } from '../catalogue/options.ts';
import { parsePuzzle } from '../formats/links/puzzle-address.ts';
import { readText, type OpenedStudy } from '../formats/links/read.ts';
import { parseRoute, type Route } from '../formats/links/route.ts';
import { parseStudyData } from '../formats/links/shared-study.ts';
import { mergedRows, studyOf, type Study } from '../formats/study.ts';
import { describeProblem } from '../words/problems.ts';
import { checkedText, throwInWords } from './arguments.ts';
import { cellsOf, copyOfBoard } from './copies.ts';
import { InputError } from './input-error.ts';
import type { Link, Options, Page } from './types.ts';

async function studyAt(route: Route): Promise<Study> {
  if (route.page === 'lab' && route.tree !== undefined) {
    return (await parseStudyData(route.tree)).study;
  }
  if (route.page === 'lab' && route.game && route.board) {
    return studyOf(route.game, route.board, null, route.options);
  }
  if (route.page === 'play' && route.board) {
    const options = { ...route.challenge?.options, ...route.options };
    return studyOf(route.game, route.board, null, options);
  }
  if (route.page === 'drill' && route.puzzle) {
    const { board, goal, options } = parsePuzzle(route.game, route.puzzle);
    return studyOf(route.game, board, goal, options);
  }
  throw new InputError(
    'data' in route
      ? 'This link holds a replay, which readReplay reads.'
      : 'This link leads to a screen of the app, and holds no board.',
  );
}

async function open(text: string): Promise<OpenedStudy> {
  const opened = readText(text, 'lines');
  return opened.kind === 'study' ? opened : { study: await studyAt(parseRoute(opened.hash)) };
}

function pagesOf({ game, pages }: Study): Page[] {
  return pages.map((page) => {
    const { board, piece, comment, goal, depth } = page;
    return {
      board: copyOfBoard({ ...board, rows: mergedRows(game, page) }),
      piece: cellsOf(piece),
      comment,
      goal: goal ? { kind: goal.kind, of: goal.of, n: goal.n, orMore: goal.orMore } : null,
      depth,
    };
  });
}

function optionsOf({ game, options }: Study): Options {
  const lab = modeOf({ game, mode: LAB_MODE });
  const entries = entriesOf(lab, distinctOptions(lab, options));
  return Object.fromEntries(
    entries.map(({ name, option, value }) => [name, option.words?.[value] ?? value]),
  );
}

/** Reads the boards in a link or in board text, as the app's paste box does. It fetches nothing. */
export async function readLink(text: string): Promise<Link> {
  const { study, leftOut } = await open(checkedText('link', text)).catch(throwInWords);
  return {
    game: study.game,
    pages: pagesOf(study),
    options: optionsOf(study),
    warning: leftOut ? describeProblem(leftOut) : null,
  };
}
