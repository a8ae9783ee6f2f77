// One round between two bots, in our engine, through the same router and at the same pace.
import type { Placement, Situation } from '../../../src/bots/bot.ts';
import { findPath } from '../../../src/bots/paths.ts';
import { situationOf } from '../../../src/bots/situation.ts';
import { canAct, startGame, ticksOf, type Report } from '../../../src/engine/game.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import type { Setup } from '../../../src/engine/setup.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/time.ts';

const TICKS_A_PIECE = { lines: 27, chains: 22 };
/** Two bots that play alike cancel all of each other's attacks, so a round this long is a draw. */
const LONGEST_ROUND = 5 * 60 * 60 * TICKS_PER_SECOND;

export interface Contender {
  /** How it looks at a game, if it has a way of its own. */
  situationOf?: typeof situationOf;
  /** Best first. `isNew` is set if more has changed since its last move than that move explains. */
  suggest(situation: Situation, isNew: boolean): Promise<(Placement | null)[]> | Placement[];
  /** Told which of its suggestions was played. */
  played?(index: number): void;
}

/** A piece is steered as it appears, so that gravity favours neither bot, and dropped when its time is up. */
export async function playRound(setup: Setup, contenders: Contender[]) {
  const recording = new Recording(startGame(setup));
  const { game } = recording;
  const seats = contenders.map(() => ({
    moves: 0,
    unrouted: 0,
    laterChoices: 0,
    dropAt: -1,
    isNew: true,
  }));
  const report: Report = (event, seat) => {
    if (event.type === 'rise') seats[seat].isNew = true;
    if (event.type === 'lock') seats[seat].dropAt = -1;
  };

  async function steer(seat: number): Promise<void> {
    const [state, contender, player] = [seats[seat], contenders[seat], game.players[seat]];
    const pace = TICKS_A_PIECE[player.game];
    const situation = (contender.situationOf ?? situationOf)(game, seat, pace);
    const placements = await contender.suggest(situation, state.isNew);
    Object.assign(state, { moves: state.moves + 1, dropAt: player.tick + pace, isNew: false });
    for (const [index, placement] of placements.entries()) {
      const path = placement && findPath(game, seat, placement);
      if (!path) continue;
      if (index > 0) state.laterChoices++;
      for (const action of path.slice(0, -1)) recording.act(seat, action, report);
      return contender.played?.(index);
    }
    // The piece is dropped where it is.
    state.unrouted++;
    state.isNew = true;
  }

  while (game.match?.endTick === null && ticksOf(game) < LONGEST_ROUND) {
    for (const [seat, state] of seats.entries()) {
      if (game.players[seat].tick === state.dropAt) recording.act(seat, 'drop', report);
      if (state.dropAt < 0 && canAct(game, seat)) await steer(seat);
    }
    recording.tick(report);
  }
  const winner = game.match?.wins.indexOf(1) ?? -1;
  return { winner: winner < 0 ? null : winner, ticks: ticksOf(game), seats };
}
