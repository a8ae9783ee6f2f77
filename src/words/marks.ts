import type { Mark, Reason, Result } from '../engine/mark.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';
import { nameOf, nameOfResult } from './captions.ts';
import { formatNumber } from './format.ts';
import { describePresses } from './names.ts';
import { t } from './translate.ts';

/** What a line of so many moves makes certain. */
export function labelOf({ result, moves }: { result: Result; moves: number }): string {
  const name = result.links > 1 ? nameOf(result) : nameOfResult(result);
  return name ? t('hints.inMoves', { name, moves }) : t('hints.builds');
}

export const seconds = (ticks: number): string => formatNumber(ticks / TICKS_PER_SECOND, 1);

/** What the cells of a mark are. For any other reason they are those of the better move. */
const FRAMES: Partial<Record<Reason, 'holes' | 'well' | 'trigger'>> = {
  blockedWell: 'well',
  coveredHole: 'holes',
  leftHole: 'holes',
  buriedHole: 'holes',
  buriedTrigger: 'trigger',
};

export const framesBetterMove = ({ reason }: Mark): boolean => !FRAMES[reason];

/** Says what the red frames on the board are. Empty if the mark has none. */
export const describeFrames = ({ reason, cells }: Mark): string =>
  cells.length > 0 ? t(`review.frames.${FRAMES[reason] ?? 'better'}`) : '';

/** Gives a mark's numbers. */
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
