import { html } from 'lit';
import { entrantsOf, PERSON, type Variant } from '../catalogue/variant.ts';
import '../components/bot-face.ts';
import type { Badge } from '../components/faces.ts';
import { seatNames } from '../words/players.ts';

/** A bot always has its own face. */
export const badgeFor = (name: string, level: number): Badge => ({
  name,
  ...(level !== PERSON && { picture: html`<bot-face class="face" .level=${level}></bot-face>` }),
});

/** Who played a match, by seat. */
export function seatBadges(variant: Variant): Badge[] {
  const names = seatNames(variant);
  return entrantsOf(variant).map(({ level }, seat) => badgeFor(names[seat], level));
}
