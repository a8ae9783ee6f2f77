import { resolve } from '../../engine/chains/resolve.ts';
import { blocksOf, widthOf, withBlocks, type Field } from '../../engine/field.ts';
import type { Game } from '../../engine/game.ts';
import { fullRows } from '../../engine/lines/lock.ts';
import { LOGIC } from '../../engine/logic.ts';
import { rulesAt } from '../../engine/seat.ts';
import type { Move } from '../moves.ts';
import type { Transcript } from './transcript.ts';

/** A move, and the game as the next piece appeared or the round ended. */
export interface Turn extends Move {
  after: Game;
}

/** The seat's moves, a list for each round that has any. */
export function roundsOf({ moves, ends }: Transcript): Turn[][] {
  return ends.flatMap((end) => {
    const own = moves.filter(({ game }) => game.match?.round === end.match?.round);
    const turns = own.map((move, at) => ({ ...move, after: own.at(at + 1)?.game ?? end }));
    return turns.length > 0 ? [turns] : [];
  });
}

/** What the seat's clears were worth in this turn, before any cancelling. */
export const attackIn = ({ game, after }: Turn, seat: number): number =>
  after.players[seat].attack - game.players[seat].attack;

const landed = ({ game, placement }: Move, seat: number): Field =>
  withBlocks(game.players[seat].field, placement.blocks);

/** Once the move has cleared all that it does, and before any garbage. */
export function fieldAfter(move: Move, seat: number): Field {
  const rules = rulesAt(move.game, seat);
  return LOGIC[rules.game].cleared(landed(move, seat), rules);
}

export const rowsIn = (move: Move, seat: number): number => fullRows(landed(move, seat)).length;

export function linksIn(move: Move, seat: number): number {
  const rules = rulesAt(move.game, seat);
  return rules.game === 'chains' ? resolve(landed(move, seat), rules).links.length : 0;
}

/** The rows that rose in this turn, or the nuisance that fell. */
export function garbageIn(turn: Turn, seat: number): number {
  const { field, game } = turn.after.players[seat];
  const added = Math.max(blocksOf(field).length - blocksOf(fieldAfter(turn, seat)).length, 0);
  return game === 'lines' ? Math.round(added / (widthOf(field) - 1)) : added;
}
