import type { Study } from '../../../formats/study.ts';
import { mistakes } from '../../../storage/training.ts';
import { moveNumber } from '../move-names.ts';
import { boardAfter } from '../position.ts';
import { childrenOf, parentOf } from '../tree.ts';

/** Keeps the positions of a review's mistakes, for the player to try again. */
export function keepMistakes(study: Study, digest: string): void {
  const { game, options, pages } = study;
  pages.forEach(({ mark, piece: played }, at) => {
    if (mark?.grade !== 'mistake' && mark?.grade !== 'blunder') return;
    const before = parentOf(pages, at);
    const bots = childrenOf(pages, before)
      .map((index) => pages[index])
      .find((page) => page.mark?.grade === 'bot');
    if (!bots) return;
    const board = boardAfter(study, pages[before]);
    const mistake = {
      date: Date.now(),
      game,
      options,
      board,
      played,
      better: bots.piece,
      spin: bots.spin ?? 'none',
    };
    void mistakes.put(`${game}/${digest}.${moveNumber(study, at)}`, mistake);
  });
}
