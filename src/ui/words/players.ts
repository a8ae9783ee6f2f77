import { speedOf } from '../../catalogue/bot-speed.ts';
import { FRIEND_MODE, MATCH_MODE } from '../../catalogue/catalogue.ts';
import type { Variant } from '../../catalogue/variant.ts';
import { rivalOf } from '../../engine/match/match.ts';
import type { StoredRecord } from '../../formats/stored/record.ts';
import { translated } from '../language.ts';
import { common, titleOf } from './common.ts';
import { describeOutcome } from './outcome.ts';

export const playerWords = translated(
  {
    you: 'You',
    friend: 'Friend',
    player: (seat: number) => `Player ${seat + 1}`,
    wins: (name: string) => `${name} wins`,
    series: (score: string) => `Matches won: ${score}`,
  },
  {
    you: 'あなた',
    friend: '相手',
    player: (seat) => `${seat + 1}P`,
    wins: (name) => `${name}の勝ち`,
    series: (score) => `通算 ${score}`,
  },
);

/** What the players of a match are called, by seat. */
export function seatNames({
  mode,
  seat: own,
  rival,
  names,
}: Pick<Variant, 'mode' | 'seat' | 'rival' | 'names'>): string[] {
  const t = playerWords();
  return [0, 1].map((seat) => {
    if (mode === MATCH_MODE && rival) return seat === own ? t.you : common().bot(rival.level);
    if (mode !== FRIEND_MODE) return t.player(seat);
    return names?.[seat] || (seat === own ? t.you : t.friend);
  });
}

/** A game's title, which for a bot gives its speed even if that is the usual one. */
export function titleWithSpeed(variant: Variant): string {
  const { mode, rival } = variant;
  if (!rival || mode !== MATCH_MODE) return titleOf(variant);
  return titleOf({ ...variant, rival: { ...rival, pps: speedOf(rival) } });
}

/** How a game ended. Where both players share the screen, it names the winner. */
export function describeResult({ variant, setup, outcome }: StoredRecord): string {
  const { mode, seat, rival } = variant;
  if (!rival || mode === MATCH_MODE || mode === FRIEND_MODE) return describeOutcome(setup, outcome);
  return playerWords().wins(seatNames(variant)[outcome === 'finished' ? seat : rivalOf(seat)]);
}
