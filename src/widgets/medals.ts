import { html, type TemplateResult } from 'lit';
import { isRace, isTimed, modeOf, type ModeName } from '../catalogue/catalogue.ts';
import { medalFor, MEDALS, medalThresholdsOf, nextMedal, type Medal } from '../catalogue/medals.ts';
import type { Ranking } from '../catalogue/mode.ts';
import { earnedIn, resultOf } from '../formats/stored/record.ts';
import type { Best } from '../storage/records/bests.ts';
import { formatNumber, formatResult, formatTime } from '../words/format.ts';
import { t } from '../words/translate.ts';

const COLOURS: Record<Medal, string> = { bronze: '#e0935c', silver: '#cfd3e6', gold: '#ffd15c' };
/** So that the three differ in more than colour. */
const PIPS: Record<Medal, string> = {
  bronze: 'M8 8h0',
  silver: 'M6 8h0M10 8h0',
  gold: 'M8 5.6h0M5.7 9.6h0M10.3 9.6h0',
};

export const nameOfMedal = (medal: Medal): string => t(`medals.names.${medal}`);

const medalDisc = (medal: Medal): TemplateResult =>
  html`<svg class="medal" viewBox="0 0 16 16" role="img" aria-label=${nameOfMedal(medal)}>
    <circle cx="8" cy="8" r="7.4" fill=${COLOURS[medal]} stroke="#201a3a80" />
    <path d=${PIPS[medal]} stroke="#201a3a" stroke-width="2.6" stroke-linecap="round" />
  </svg>`;

/** Nothing if the result wins none. */
export function medalOf(mode: ModeName, result?: number): TemplateResult | null {
  const medal = result === undefined ? undefined : medalFor(mode, result);
  return medal ? medalDisc(medal) : null;
}

const formatMark = (mark: number, ranking?: Ranking): string =>
  isTimed({ ranking }) ? formatTime(mark) : formatNumber(mark);

/** Such as "Silver in 1:40". Empty if there is none left to win. */
export function describeNextMedal(mode: ModeName, result?: number): string {
  const next = nextMedal(mode, result);
  return next
    ? t('medals.next', {
        medal: t(`medals.names.${next.medal}`),
        mark: formatMark(next.mark, modeOf(mode).ranking),
        isTime: isRace(mode),
      })
    : '';
}

/** What each of a mode's medals takes. Nothing if it has none. */
export function medalMarks(mode: ModeName): TemplateResult | undefined {
  const marks = medalThresholdsOf(mode)?.map(
    (mark, at) =>
      html`<span>${medalDisc(MEDALS[at])} ${formatMark(mark, modeOf(mode).ranking)}</span>`,
  );
  return marks && html`<small class="row dim">${marks}</small>`;
}

/** A best result with its medal. Nothing if there is none. */
export const bestResult = ({ record, ...mode }: Best): TemplateResult | undefined =>
  record &&
  html`${medalOf(mode, earnedIn(record))} ${formatResult(resultOf(record), modeOf(mode).ranking)}`;
