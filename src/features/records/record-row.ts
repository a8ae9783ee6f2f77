import { html, type TemplateResult } from 'lit';
import { modeOf } from '../../catalogue/catalogue.ts';
import { rivalOf } from '../../engine/match/match.ts';
import {
  earnedIn,
  isUnfinishedRace,
  resultOf,
  type GameRecord,
} from '../../formats/stored/record.ts';
import { formatDate, formatResult } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import { matchScore } from '../../ui/match-score.ts';
import { medalOf } from '../../ui/medal.ts';
import { common } from '../../ui/words/common.ts';
import { optionWords } from '../../ui/words/options.ts';
import { describeResult, titleWithSpeed } from '../../ui/words/players.ts';
import { conditionsOf } from './tables.ts';
import { recordWords } from './words.ts';

function headlineOf(record: GameRecord, signal: AbortSignal): unknown {
  const { variant } = record;
  if (variant.rival) return html`${describeResult(record)} ${matchScore(record, signal)}`;
  if (isUnfinishedRace(record)) return common().unfinished;
  return html`${formatResult(resultOf(record), modeOf(variant).ranking)}
  ${medalOf(variant, earnedIn(record))}`;
}

function factsOf(record: GameRecord, isInTable: boolean): string {
  const t = recordWords();
  const { variant, counts, wasGivenUp } = record;
  const { level } = variant.options;
  const facts = variant.rival
    ? [titleWithSpeed(variant), variant.names?.[rivalOf(variant.seat)]]
    : [
        counts.lines !== undefined && t.lines(counts.lines),
        counts.chain && t.chain(counts.chain),
        modeOf(variant).figures.includes('pieces') && t.pieces(record.pieces),
        ...(isInTable ? [] : conditionsOf(record)),
        // A challenge's level is one of its conditions.
        level !== undefined && !record.challenge && `${optionWords().names.level} ${level}`,
      ];
  return [...facts, wasGivenUp && record.outcome === 'lost' && common().givenUp]
    .filter(Boolean)
    .join(' · ');
}

/** A game in a table has a place; elsewhere it names its table. */
export const recordRow = (
  record: GameRecord,
  signal: AbortSignal,
  place?: number,
): TemplateResult => html`
  <li>
    ${place && html`<span class="place">${place}</span>`}
    <p>
      <b>${headlineOf(record, signal)}</b>
      <small class="dim">${factsOf(record, place !== undefined)}</small>
    </p>
    <small class="dim">${formatDate(record.date)}</small>
    <a
      class="button icon ${record.hasReplay ? '' : 'gone'}"
      href="#/replay/${record.id}"
      aria-label=${common().replay}
      >${icon('play')}</a
    >
  </li>
`;
