import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { modeOf } from '../../catalogue/catalogue.ts';
import { rivalOf } from '../../engine/match/match.ts';
import {
  earnedIn,
  isUnfinishedRace,
  resultOf,
  type GameRecord,
} from '../../formats/stored/record.ts';
import '../../ui/delete-button.ts';
import { formatDate, formatDateTime, formatResult } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import { matchScore } from '../../ui/match-score.ts';
import { medalOf } from '../../ui/medal.ts';
import { common } from '../../ui/words/common.ts';
import { optionWords } from '../../ui/words/options.ts';
import { describeResult, titleWithSpeed } from '../../ui/words/players.ts';
import { conditionsOf } from './conditions.ts';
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

interface Row {
  /** Aborts when the screen is left. */
  signal: AbortSignal;
  /** A game in a table has a place; elsewhere it names its table. */
  place?: number;
  /** Set while the player is deleting games. */
  remove?: (record: GameRecord) => void;
}

const replayLink = ({ id, hasReplay }: GameRecord) =>
  html`<a
    class="button icon ${hasReplay ? '' : 'gone'}"
    href="#/replay/${id}"
    aria-label=${common().replay}
    >${icon('play')}</a
  >`;

export const recordRow = (
  record: GameRecord,
  { signal, place, remove }: Row,
): TemplateResult => html`
  <li>
    ${place && html`<span class="place">${place}</span>`}
    <p>
      <b>${headlineOf(record, signal)}</b>
      <small class="dim">${factsOf(record, place !== undefined)}</small>
    </p>
    <small class="dim">${formatDate(record.date)}</small>
    ${
      remove
        ? keyed(
            record.id,
            html`<delete-button
              .name=${formatDateTime(record.date)}
              @delete=${() => remove(record)}
            ></delete-button>`,
          )
        : replayLink(record)
    }
  </li>
`;
