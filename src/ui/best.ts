import { html, type TemplateResult } from 'lit';
import { modeOf } from '../catalogue/catalogue.ts';
import { earnedIn, resultOf } from '../formats/stored/record.ts';
import type { Best } from '../storage/records/bests.ts';
import { formatResult } from '../words/format.ts';
import { medalOf } from './medal.ts';

/** A best result with its medal. Nothing if there is none. */
export const bestResult = ({ record, ...mode }: Best): TemplateResult | undefined =>
  record &&
  html`${medalOf(mode, earnedIn(record))} ${formatResult(resultOf(record), modeOf(mode).ranking)}`;
