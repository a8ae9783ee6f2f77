import type { Placement } from '../../../bots/bot.ts';
import { atRest } from '../../../bots/follow.ts';
import { emptyPlacement, noteEvent } from '../../../bots/moves.ts';
import type { Action } from '../../../engine/action.ts';
import { fieldOf } from '../../../engine/board.ts';
import { blocksOf, EMPTY, withBlocks, type Block } from '../../../engine/field.ts';
import { act, ONLY_SEAT, startGame, type Report } from '../../../engine/game.ts';
import { labelledOf, type Assignment } from '../exercise/assignment.ts';

/** The moves that a lesson's `steps` make. */
export function movesOfSteps(assignment: Assignment, steps: string): Placement[] {
  const game = startGame(labelledOf(assignment).setup);
  return steps.split(',').map((move) => {
    const { field } = atRest(game).players[ONLY_SEAT];
    const placement = emptyPlacement();
    const report: Report = (event) => noteEvent(placement, event, assignment.game, field);
    const send = (action: string) => act(game, ONLY_SEAT, action as Action, report);
    for (const [, action, times = '1'] of `${move} drop`.matchAll(/(\w+)(?:\*(\d))?/g)) {
      if (action === 'sink') while (send('down'));
      else for (let count = Number(times); count > 0; count--) send(action);
    }
    return placement;
  });
}

/** Where the solution's pieces go, as if no row had been cleared on the way. */
export function targetOf({ game, board, solution = [] }: Assignment): Block[] {
  let field = fieldOf(game, board);
  return solution.flatMap(({ blocks }) => {
    const rows = field.flatMap((row, y) => (game === 'chains' || row.includes(EMPTY) ? y : []));
    const placed = blocks.map((block) => ({ ...block, y: rows[block.y] }));
    field = withBlocks(field, placed);
    return placed;
  });
}

const asGhosts = (blocks: readonly Block[]): Block[] =>
  blocks.map((block) => ({ ...block, kind: block.kind.toLowerCase() }));

/** The board, with the solution's pieces as ghosts. */
export const pictureOf = (assignment: Assignment): Block[] => [
  ...blocksOf(assignment.board.rows.toReversed()),
  ...asGhosts(targetOf(assignment)),
];
