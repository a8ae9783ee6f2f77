import { html, type TemplateResult } from 'lit';
import { MATCH_MODE } from '../catalogue/catalogue.ts';
import type { Variant } from '../catalogue/variant.ts';
import '../components/bot-face.ts';
import { seatNames } from '../words/players.ts';

/** The names of a match that was played, by seat. A bot's has its own face. */
export const seatBadges = (variant: Variant): (string | TemplateResult)[] =>
  seatNames(variant).map((name, seat) =>
    variant.mode === MATCH_MODE && variant.rival && seat !== variant.seat
      ? html`<bot-face class="face" .level=${variant.rival.level}></bot-face><span>${name}</span>`
      : name,
  );
