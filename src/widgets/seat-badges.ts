import { html } from 'lit';
import { entrantsOf, PERSON, type Variant } from '../catalogue/variant.ts';
import '../components/bot-face.ts';
import { face, faceNumberOf, type Badge } from '../components/faces.ts';
import { seatNames } from '../words/players.ts';

/** A bot always has its own face. A person's has the colour of their `number`, which is from 0. */
export const badgeFor = (name: string, level: number, number: number): Badge => ({
  name,
  picture:
    level === PERSON ? face(number) : html`<bot-face class="face" .level=${level}></bot-face>`,
});

/** Who played a match, by seat. */
export function seatBadges(variant: Variant): Badge[] {
  const names = seatNames(variant);
  return entrantsOf(variant).map(({ name, level }, seat) =>
    badgeFor(names[seat], level, variant.isRated ? faceNumberOf(name) : seat),
  );
}
