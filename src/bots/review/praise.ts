import { ONLY_SEAT } from '../../engine/game.ts';
import type { Mark } from '../../engine/mark.ts';
import { totalOf } from '../../engine/match/garbage.ts';
import { tryMove } from '../follow.ts';
import { isBigClear, meritOf, sizeOf } from '../hints/line.ts';
import { readyChain } from '../ready-chain.ts';
import { wellAlone } from './judge.ts';
import { holes } from './measures.ts';
import { THREAT } from './prospects.ts';
import { attackIn, type Turn } from './turns.ts';

const GOOD_CHAIN = 4;
/** A move is praised if it adds this many links to a ready chain, or opens this many holes. */
const GOOD_GAIN = 2;

export interface Praise {
  mark: Mark;
  /** Higher for a finer move. */
  merit: number;
}

/** What a move achieved, if that was much. */
export function praiseFor(turn: Turn, seat: number): Praise | null {
  const { game, placement } = turn;
  // The player did get there, so gravity is no obstacle.
  const alone = wellAlone(game, seat, { falls: false });
  const tried = tryMove(alone, placement);
  if (!tried) return null;
  const { result } = tried;
  const [before, after] = [alone, tried.game].map(({ players }) => players[ONLY_SEAT].field);
  const mark = {
    grade: 'good',
    before: 0,
    after: sizeOf(result),
    best: 0,
    cells: [],
  } satisfies Partial<Mark>;
  const waiting = totalOf(game.match?.garbage[seat].incoming ?? []);
  const answer = attackIn(turn, seat);
  if (waiting >= THREAT[game.players[seat].game] && answer >= waiting) {
    return {
      mark: { ...mark, reason: 'countered', before: waiting, after: answer },
      merit: meritOf(result) + GOOD_GAIN,
    };
  }
  if (result.allClear || isBigClear(result) || result.links >= GOOD_CHAIN) {
    return {
      mark: { ...mark, reason: 'bigClear', clear: { result, moves: 1 } },
      merit: meritOf(result),
    };
  }
  if (alone.players[ONLY_SEAT].game === 'lines') {
    const figures = { before: holes(before), after: holes(after) };
    const merit = figures.before - figures.after;
    return merit >= GOOD_GAIN
      ? { mark: { ...mark, ...figures, reason: 'openedHoles' }, merit }
      : null;
  }
  const [was, is] = [before, after].map((field) => readyChain(field).links.length);
  if (is < Math.max(GOOD_CHAIN, was + GOOD_GAIN)) return null;
  return { mark: { ...mark, reason: 'extended', before: was, after: is }, merit: is - was };
}
