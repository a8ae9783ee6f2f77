import type { LinesRules } from '../../engine/lines/rules.ts';
import type { Budget, MatchView } from '../bot.ts';
import { search } from './beam.ts';
import { heightOf, usedRows } from './columns.ts';
import { INCOMING, play, played, POSITION_SIZE, RISEN } from './position.ts';
import { plainStakes } from './stakes.ts';
import { MATCH } from './weights.ts';

/** What one of the rival's pieces is expected to do. */
export interface Foreseen {
  /** The rows that it sends, after cancelling. */
  sent: number;
  /** The height of the stack after it, with the rows that wait. */
  load: number;
}

/**
 * Plays the rival's pieces as the bot would with a small budget, and at the bot's pace. Also gives
 * the fields that this took.
 */
export function forecast(match: MatchView, rules: LinesRules, budget: Budget) {
  const { field, pieces, hold = null, streak = 0, difficultClears = 0, incoming } = match.rival;
  const situation = {
    ...{ rules, field, pieces, hold, canHold: rules.hold, streak, difficultClears },
    match: { ...match, incoming, ticksUntilIncoming: rules.garbageDelay },
  };
  const stakes = plainStakes(situation, MATCH);
  const { graph, fields } = search(situation, budget, stakes);
  const { bestEdges } = graph.backUp();
  const position = new Int32Array(POSITION_SIZE);
  graph.read(0, position);
  const turns: Foreseen[] = [];
  for (let edge = bestEdges[0]; edge >= 0; edge = bestEdges[graph.targets[edge]]) {
    play(position, graph.moves[edge], rules, stakes.turnAt(turns.length));
    const load = heightOf(usedRows(position)) + position[INCOMING] + position[RISEN];
    turns.push({ sent: played.surplus, load });
  }
  return { turns, fields };
}
