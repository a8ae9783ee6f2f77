// Who plays whom, of those who wait for a stranger.

/** Short enough that a busy queue feels instant, and long enough to have several to choose from. */
export const WAVE_MS = 2000;

/** Within this gap the weaker player still wins one match in three. */
const FIRST_GAP = 100;
/** A longer wait is worth a less even match. */
const GAP_A_WAVE = 12;
/** After as many waves as there are people online, within these bounds, anyone is better than nobody. */
const PATIENCE = { least: 3, most: 30 };

export interface Seeker {
  id: string;
  rating: number;
  /** The waves that have passed them over. */
  missed: number;
  /** The players whom they have blocked. */
  blocked: ReadonlySet<string>;
  lastOpponent: string | null;
}

/** Whoever has waited longest chooses first, and gets the nearest in rating that suits them both. */
export function pairSeekers<T extends Seeker>(seekers: T[], online: number): [T, T][] {
  const patience = Math.min(PATIENCE.most, Math.max(PATIENCE.least, online));
  const accepts = (one: T, other: T) =>
    !one.blocked.has(other.id) &&
    (one.missed >= patience ||
      (one.lastOpponent !== other.id &&
        Math.abs(one.rating - other.rating) <= FIRST_GAP + GAP_A_WAVE * one.missed));

  const waiting = new Set(seekers.toSorted((a, b) => b.missed - a.missed));
  const pairs: [T, T][] = [];
  for (const one of waiting) {
    waiting.delete(one);
    let [nearest, least]: [T | undefined, number] = [undefined, Infinity];
    for (const other of waiting) {
      const gap = Math.abs(one.rating - other.rating);
      if (gap < least && accepts(one, other) && accepts(other, one))
        [nearest, least] = [other, gap];
    }
    if (!nearest) continue;
    waiting.delete(nearest);
    pairs.push([one, nearest]);
  }
  return pairs;
}
