// Who plays whom in a tournament, and what a result is worth.
import { placesBy } from '../../src/engine/match/places.ts';
import { isBot, type StoredMember } from './document.ts';

const WIN_POINTS = 2;
/** After so many wins running, the next is worth twice as much. */
const STREAK = 2;

/** Each gets a point for everyone whom they have beaten. */
export function scoreEvening(players: (StoredMember | undefined)[], places: number[]): void {
  players.forEach((player, seat) => {
    if (!player) return;
    const beaten = places.filter((place) => place > places[seat]).length;
    player.points += beaten;
    player.wins += Number(places[seat] === 1 && beaten > 0);
    player.played++;
  });
}

export function scoreDuel({ tournament }: StoredMember, hasWon: boolean): void {
  if (!tournament) return;
  if (hasWon) tournament.points += WIN_POINTS * (tournament.streak >= STREAK ? 2 : 1);
  tournament.streak = hasWon ? tournament.streak + 1 : 0;
}

export const pointsOf = (member?: StoredMember): number => member?.tournament?.points ?? 0;

/** Gives the final places, and tells who has won. A whole tournament counts as one match of the evening. */
export function scoreTournament(members: StoredMember[]): StoredMember[] {
  const players = members.filter(({ tournament }) => tournament);
  const places = placesBy(players.map((player) => [pointsOf(player)]));
  scoreEvening(players, places);
  players.forEach(({ tournament }, at) => tournament && (tournament.place = places[at]));
  return players.filter((player, at) => places[at] === 1 && pointsOf(player) > 0);
}

/** A bot does not mind. */
const hasJustMet = (one: StoredMember, other: StoredMember) =>
  !isBot(one) && one.tournament?.lastRival === other.id;

const haveJustMet = (one: StoredMember, other: StoredMember) =>
  hasJustMet(one, other) || hasJustMet(other, one);

/**
 * Pairs those who are free. Whoever has waited longest gets the nearest in the standings, but not their
 * last opponent unless `mayRepeat`. Two bots are never paired, since nobody would be playing.
 */
export function pair(free: StoredMember[], mayRepeat: boolean): StoredMember[][] {
  const waiting = free.toSorted(
    (a, b) => (a.tournament?.freeAt ?? 0) - (b.tournament?.freeAt ?? 0),
  );
  const pairs: StoredMember[][] = [];
  for (let first; (first = waiting.shift());) {
    const one = first;
    const gapTo = (other: StoredMember) => Math.abs(pointsOf(other) - pointsOf(one));
    const other = waiting
      .filter((each) => !(isBot(one) && isBot(each)) && (mayRepeat || !haveJustMet(one, each)))
      .sort((a, b) => gapTo(a) - gapTo(b))
      .at(0);
    if (other) pairs.push([one, ...waiting.splice(waiting.indexOf(other), 1)]);
  }
  return pairs;
}
