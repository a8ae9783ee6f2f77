// Ratings, rankings and their results in words.
import { html, type TemplateResult } from 'lit';
import { modeOf } from '../../../catalogue/catalogue.ts';
import { face, faceNumberOf } from '../../../components/faces.ts';
import type { Ranking } from '../../../formats/online/players.ts';
import { RACES, variantOfRace, type Race } from '../../../formats/online/terms.ts';
import { formatChange, formatNumber, formatResult } from '../../../words/format.ts';
import { nameOfMode } from '../../../words/names.ts';
import { t } from '../../../words/translate.ts';

export const isRace = (ranking: Ranking): ranking is Race => ranking in RACES;

export const nameOfRanking = (ranking: Ranking): string =>
  isRace(ranking) ? nameOfMode(ranking) : t(`games.${ranking}.name`);

/** A rating, a time or points. */
export const formatScore = (ranking: Ranking, score: number): string =>
  isRace(ranking)
    ? formatResult(score, modeOf(variantOfRace(ranking)).ranking)
    : formatNumber(score);

export const ratingChange = (change: number): TemplateResult =>
  html`<b class=${change < 0 ? 'down' : 'up'}>${formatChange(change)}</b>`;

export const faceOf = (name: string): TemplateResult => face(faceNumberOf(name));
