import { TICKS_PER_SECOND } from '../engine/time.ts';
import { isRace, modeOf, type ModeName } from './catalogue.ts';
import { optionsFor } from './options.ts';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

const seconds = (...each: number[]) => each.map((count) => count * TICKS_PER_SECOND);

/** The results that win each medal, by mode and, where it has one, by length. */
const MARKS: Partial<Record<string, number[]>> = {
  'lines/marathon': [20_000, 150_000, 400_000],
  'lines/sprint/20': seconds(90, 50, 28),
  'lines/sprint/40': seconds(180, 100, 60),
  'lines/sprint/100': seconds(460, 260, 155),
  'lines/sprint/1000': seconds(4800, 2750, 1650),
  'lines/ultra': [4000, 12_000, 25_000],
  'lines/dig/10': seconds(100, 50, 28),
  'lines/dig/18': seconds(190, 100, 55),
  'lines/dig/100': seconds(1100, 600, 330),
  'lines/survival': seconds(20, 35, 75),
  'lines/combo': [5, 15, 40],
  'lines/classic': [10_000, 60_000, 200_000],
  'lines/retro': [10_000, 100_000, 400_000],
  // Grades 6, S1 and S9.
  'lines/arcade': [1400, 16_000, 120_000],
  'chains/endless': [10_000, 60_000, 250_000],
  'chains/rush': [15_000, 100_000, 300_000],
  'chains/blitz': [4000, 20_000, 70_000],
  'chains/wide': [20_000, 120_000, 500_000],
};

/**
 * The results that win bronze, silver and gold. There are none with another number of colours,
 * without a finish line or with a head start, since a score then means something else.
 */
export function medalThresholdsOf(chosen: ModeName): number[] | undefined {
  const entry = modeOf(chosen);
  const { lines, rows, colours, endless, start, instant } = optionsFor(entry, chosen.options);
  if (endless || start || instant || colours !== entry.options?.colours?.initial) return undefined;
  const length = lines ?? rows;
  const name = `${chosen.game}/${chosen.mode}`;
  return MARKS[length === undefined ? name : `${name}/${length}`];
}

export const medalsWon = (mode: ModeName, result: number): number =>
  medalThresholdsOf(mode)?.filter((mark) => (isRace(mode) ? result <= mark : result >= mark))
    .length ?? 0;

export const medalFor = (mode: ModeName, result: number): Medal | undefined =>
  [undefined, ...MEDALS][medalsWon(mode, result)];

/** Undefined after gold, and in a mode without medals. Without a result it is bronze. */
export function nextMedal(
  mode: ModeName,
  result?: number,
): { medal: Medal; mark: number } | undefined {
  const won = result === undefined ? 0 : medalsWon(mode, result);
  const mark = medalThresholdsOf(mode)?.at(won);
  return mark === undefined ? undefined : { medal: MEDALS[won], mark };
}
