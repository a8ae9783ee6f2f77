// Says what happened in an attempt that did not reach its goal.
import type { Placement } from '../../../bots/bot.ts';
import { atRest, tryMove } from '../../../bots/follow.ts';
import { holeCells } from '../../../bots/review/measures.ts';
import { concerns } from '../../../engine/chains/goal.ts';
import { STANDARD_CHAINS } from '../../../engine/chains/presets.ts';
import { blocksOf, type Field } from '../../../engine/field.ts';
import { ONLY_SEAT, startGame } from '../../../engine/game.ts';
import type { Goal } from '../../../engine/goal.ts';
import type { Result } from '../../../engine/mark.ts';
import type { Setup } from '../../../engine/setup.ts';
import { sumOf } from '../../../engine/table.ts';
import { exerciseWords } from './words.ts';

const most = (figures: number[]) => Math.max(0, ...figures);

function shortfall(
  goal: Goal,
  results: Result[],
  moves: readonly Placement[],
  field: Field,
): string {
  const [t, { kind, n }] = [exerciseWords().misses, goal];
  const [lines, links] = [
    results.map((each) => each.lines),
    most(results.map((each) => each.links)),
  ];
  const spun = results.find(({ spin, piece }) => spin !== 'none' && !piece);
  const hasCleared = links > 0 || most(lines) > 0;
  switch (kind) {
    case 'lines':
      return t.lines(sumOf(lines), n);
    case 'linesAtOnce':
      return t.atOnce(most(lines), n);
    case 'combo':
      return t.combo(lines.indexOf(0) + 1);
    case 'spin':
    case 'miniSpin':
      if (spun)
        return spun.lines === n
          ? t.otherSpin[spun.spin === 'mini' ? 'mini' : 'full']
          : t.spinLines(spun.lines, n);
      return moves.some(({ blocks }) => blocks[0].kind === 'T') ? t.noSpin : t.other;
    case 'links':
      return hasCleared ? t.links(links, n) : t.noPop;
    case 'attack':
      return t.attack(
        Math.floor(most(results.map(({ points }) => points)) / STANDARD_CHAINS.attack.targets[0]),
        n,
      );
    case 'clear':
      return t.left(blocksOf(field).filter((block) => concerns(goal, block.kind)).length);
    default:
      return hasCleared ? t.other : t.noPop;
  }
}

export function describeMiss(setup: Setup, goal: Goal, moves: readonly Placement[]): string {
  let game = atRest(startGame(setup));
  const { field: start, game: name } = game.players[ONLY_SEAT];
  const results = moves.flatMap((move) => {
    const tried = tryMove(game, move);
    game = tried?.game ?? game;
    return tried?.result ?? [];
  });
  const { field } = game.players[ONLY_SEAT];
  // A T-slot needs its roof, so there a hole is no fault.
  const hasNewHole =
    name === 'lines' &&
    goal.kind.startsWith('lines') &&
    holeCells(field).length > holeCells(start).length;
  return [shortfall(goal, results, moves, field), hasNewHole && exerciseWords().misses.hole]
    .filter(Boolean)
    .join(' ');
}
