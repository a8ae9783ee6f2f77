import { keyOfBlocks } from '../../engine/field.ts';
import { ONLY_SEAT, type Game } from '../../engine/game.ts';
import { HINT_BUDGETS } from '../levels.ts';
import { situationOf } from '../situation.ts';
import { lineOf, type Line } from './line.ts';
import { plan } from './plan.ts';
import { exactLines } from './exact-lines.ts';

const LINES_SHOWN = 3;

const startOf = ({ moves }: Line) => keyOfBlocks(moves[0].blocks);

/** Up to three lines for a solo game, from where its piece is now. The one to play comes first. */
export function bestLines(game: Game): Line[] {
  const situation = situationOf(game, ONLY_SEAT);
  const exact = exactLines(situation).flatMap((moves) => lineOf(game, moves) ?? []);
  const bots = plan(situation, HINT_BUDGETS[situation.rules.game]);
  // Only the shortest and the longest exact lines are kept, to leave room for the bot's choice.
  const kept = exact.filter((_, at) => at === 0 || at === exact.length - 1);
  const lines: Line[] = [];
  for (const choice of bots.choices) {
    if (lines.length + kept.length === LINES_SHOWN) break;
    const line = bots.lineAfter(choice, game);
    if (!line) continue;
    const twin = kept.findIndex(
      (each) => startOf(each) === startOf(line) && (each.result.allClear || line.forecast === 0),
    );
    lines.push(...(twin < 0 ? [line] : kept.splice(twin, 1)));
  }
  const all = [...lines.slice(0, 1), ...kept, ...lines.slice(1)];
  return all.sort((a, b) => Number(b.result.allClear) - Number(a.result.allClear));
}
