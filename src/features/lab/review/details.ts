import type { Mark } from '../../../engine/mark.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { nameOfResult } from '../../../words/captions.ts';
import { formatNumber } from '../../../words/format.ts';
import { describePresses } from '../../../words/names.ts';
import { t } from '../../../words/translate.ts';
import { labelOf } from '../../hints/index.ts';

export const seconds = (ticks: number): string => formatNumber(ticks / TICKS_PER_SECOND, 1);

/** Gives a mark's numbers, and says what the red frames on the board are. */
export const describeMark = ({ reason, before, after, best, clear, presses }: Mark): string =>
  t(`review.details.${reason}`, {
    before,
    after,
    best,
    line: clear && labelOf(clear),
    clear: clear && nameOfResult(clear.result),
    attack: clear?.result.attack,
    presses: describePresses(presses),
    taken: seconds(after),
    usual: seconds(best),
  });
