import { KINDS } from '../../engine/lines/piece.ts';
import type { LinesRules } from '../../engine/lines/rules.ts';
import type { Budget, Choice, Outlook, Placement, Situation, Think } from '../bot.ts';
import { search } from './beam.ts';
import { blocksOfMove, kindOf, spinNameOf, spinOf } from './move.ts';
import { stakesIn } from './rival.ts';
import { ROW_SENT } from './value.ts';

/** The choices, valued in rows sent, and the number of fields that it took to find them. */
export function weighLines(situation: Situation<LinesRules>, budget: Budget) {
  const { stakes, fields: read } = stakesIn(situation, budget);
  const rest = { ...budget, fields: budget.fields - read };
  const { graph, choices: count, fields } = search(situation, rest, stakes);
  const { moves, lines, targets } = graph;
  const { values, bestEdges } = graph.backUp();
  function outlookOf(edge: number): Outlook {
    const spin = spinNameOf(moves[edge]);
    const piece = KINDS[kindOf(moves[edge])];
    return { lines: lines[edge], spin, ...(spin !== 'none' && piece !== 'T' && { piece }) };
  }
  /** A row counts for more in a spin, so that a T-spin double just outranks a quad. */
  const meritOf = (edge: number) => lines[edge] * [2, 3, 5][spinOf(moves[edge])];

  function bestClearAfter(edge: number): Outlook {
    let later: Outlook = { lines: 0, spin: 'none' };
    let merit = 0;
    while ((edge = bestEdges[targets[edge]]) >= 0) {
      if (meritOf(edge) <= merit) continue;
      later = outlookOf(edge);
      merit = meritOf(edge);
    }
    return later;
  }

  const choices = Array.from({ length: count }, (_, edge): Choice => {
    const blocks = blocksOfMove(moves[edge]);
    const hold = blocks[0].kind !== situation.pieces[0];
    return {
      placement: { hold, blocks, spin: spinNameOf(moves[edge]) },
      value: values[edge] / ROW_SENT,
      now: outlookOf(edge),
      later: bestClearAfter(edge),
    };
  });
  /** The moves that the search expects to follow a choice. Whether they hold is left open. */
  function movesAfter(choice: Choice): Placement[] {
    const following: Placement[] = [];
    for (let edge = choices.indexOf(choice); (edge = bestEdges[targets[edge]]) >= 0;) {
      following.push({
        hold: false,
        blocks: blocksOfMove(moves[edge]),
        spin: spinNameOf(moves[edge]),
      });
    }
    return following;
  }

  return {
    choices: choices.toSorted((a, b) => b.value - a.value),
    fields: read + fields,
    movesAfter,
  };
}

export const thinkLines: Think<LinesRules> = (situation, budget) =>
  weighLines(situation, budget).choices;
