// Rounds that the highest score wins. Whoever is left last plays on until they pass it: the chase-down.
import type { Game } from '../state.ts';
import type { Match } from './match.ts';

/** To be called as the seat's tick ends. The round is judged at `judged`, which may lie behind it. */
export function noteScore({ players }: Game, match: Match, seat: number, judged: number): void {
  const { tick, score } = players[seat];
  const changes = (match.scores ??= players.map(() => []))[seat];
  if (score !== (changes.at(-1)?.score ?? 0)) changes.push({ tick, score });
  while (changes.length > 1 && changes[1].tick <= judged) changes.shift();
}

/**
 * The seats that have the highest score at `tick`, if that decides the round: nobody is left to
 * play, or only the leader is.
 */
export function winnersByScore(match: Match, left: number[], tick: number): number[] | undefined {
  const scores = match.wins.map(
    (_, seat) => match.scores?.[seat].findLast((change) => change.tick <= tick)?.score ?? 0,
  );
  const leaders = scores.flatMap((score, seat) => (score === Math.max(...scores) ? seat : []));
  return left.every((seat) => leaders.length === 1 && seat === leaders[0]) ? leaders : undefined;
}

/** How a seat stands against the best of the others. */
export interface Lead {
  /** Negative for a seat that is behind. */
  points: number;
  /** All the others have topped out, so the seat has only to pass them. */
  isChasing: boolean;
}

export function leadOf({ players, match }: Game, seat: number): Lead {
  const others = players.toSpliced(seat, 1);
  const points = players[seat].score - Math.max(...others.map(({ score }) => score));
  const isAlone = !players[seat].outcome && others.every(({ outcome }) => outcome);
  return { points, isChasing: isAlone && points <= 0 && match?.endTick === null };
}
