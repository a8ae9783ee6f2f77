import { resolve } from '../../engine/chains/resolve.ts';
import type { Clear } from '../../engine/events.ts';
import { playOut } from '../../engine/history/replay.ts';
import { fullRows } from '../../engine/lines/lock.ts';
import type { Mark } from '../../engine/mark.ts';
import type { Page, Study } from '../../formats/study.ts';
import { nameOfResult } from '../../words/captions.ts';
import { formatColumns } from '../../words/format.ts';
import { t } from '../../words/translate.ts';
import { steering } from './page-replay.ts';
import { boardAfter, isMove, landedField, pieceOf, rulesOfStudy } from './position.ts';

export const SIGNS: Record<Mark['grade'], string> = {
  good: '!',
  slow: '?!',
  mistake: '?',
  blunder: '??',
  bot: '',
};

type Outcome = Parameters<typeof nameOfResult>[0];

function spinOf(study: Study, page: Page): Pick<Clear, 'spin' | 'piece'> {
  const { kind } = page.piece[0];
  let { spin = 'none' } = page;
  const replay = !page.spin && kind === 'T' && steering(study, page);
  if (replay) playOut(replay, (event) => event.type === 'clear' && (spin = event.clear.spin));
  return { spin, ...(spin !== 'none' && kind !== 'T' && { piece: kind }) };
}

function findOutcome(study: Study, page: Page): Outcome {
  const [rules, field] = [rulesOfStudy(study), landedField(study, page)];
  const size =
    rules.game === 'chains' ? resolve(field, rules).links.length : fullRows(field).length;
  if (size === 0) return {};
  const allClear = boardAfter(study, page).rows.length === 0;
  return rules.game === 'chains'
    ? { links: size, allClear }
    : { lines: Math.min(size, 4), allClear, ...spinOf(study, page) };
}

const outcomes = new WeakMap<Page, { options: Study['options']; outcome: Outcome }>();

/** What a move clears or sets off, in words. Empty if it does neither. */
export function resultName(study: Study, page: Page): string {
  if (!isMove(study, page)) return '';
  let known = outcomes.get(page);
  if (known?.options !== study.options) {
    outcomes.set(page, (known = { options: study.options, outcome: findOutcome(study, page) }));
  }
  return nameOfResult(known.outcome);
}

/** A move is its piece and its columns, such as `RG 4–5`. A pair reads from the left, or from below. */
export function pageName(study: Study, page: Page): string {
  if (page.depth === 0 && page.piece.length === 0) return t('lab.pageKinds.start');
  if (!isMove(study, page))
    return t(`lab.pageKinds.${page.change ?? (page.piece.length > 0 ? 'garbage' : 'drawing')}`);
  const inPlace = page.piece.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return `${pieceOf(study, { ...page, piece: inPlace })} ${formatColumns(page.piece)}`;
}

const numbering = new WeakMap<Study['pages'], number[]>();

/** The moves that have been made once page `at` has. */
export function moveNumber(study: Study, at: number): number {
  let numbers = numbering.get(study.pages);
  if (!numbers) {
    const byDepth: (number | undefined)[] = [];
    numbers = study.pages.map(
      (page) =>
        (byDepth[page.depth] =
          (byDepth[page.depth - 1] ?? study.movesBefore ?? 0) + Number(isMove(study, page))),
    );
    numbering.set(study.pages, numbers);
  }
  return numbers[at];
}
