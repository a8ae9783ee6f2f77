import { isTimed, modeOf } from '../catalogue/catalogue.ts';
import type { Variant } from '../catalogue/variant.ts';
import { isOver, type Game } from '../engine/game.ts';
import { isUnfinishedRace } from '../formats/stored/record.ts';
import { formatNumber, formatTime, formatWins } from './format.ts';
import { isPlaced } from './players.ts';
import { t } from './translate.ts';

/** What a replay comes to for the variant's seat, in a few characters. */
export function describeEnding(variant: Variant, ending: Game): string {
  const { players, match } = ending;
  const { score, tick, outcome } = players[variant.seat];
  const place = variant.entrants?.[variant.seat].place;
  if (place && (isPlaced(variant) || !isOver(ending)))
    return t('crowd.placeOf', { place, count: players.length });
  if (match)
    return isOver(ending) || match.wins.some(Boolean)
      ? formatWins(match.wins, variant.seat)
      : t('common.unfinished');
  if (isUnfinishedRace({ variant, outcome })) return t('common.unfinished');
  return isTimed(modeOf(variant)) ? formatTime(tick, 2) : formatNumber(score);
}
