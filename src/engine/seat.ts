import { LOGIC } from './logic.ts';
import { makeGarbage, type MatchContext } from './match/garbage.ts';
import { isPlayingRound, seedOfRound } from './match/match.ts';
import { applyPressure } from './match/pressure.ts';
import { rulesOf, type RuleSet } from './rule-set.ts';
import { isScoreMatch } from './setup.ts';
import type { Game, Report } from './state.ts';
import type { Context, Player } from './well.ts';

export const ignoreEvents: Report = () => undefined;

export const rulesAt = ({ setup }: Game, seat: number): RuleSet => rulesOf(setup.seats[seat]);

/** Whether the seat is playing, and is neither out nor between rounds. */
export function isInRound({ match, players }: Game, seat: number): boolean {
  const { tick, outcome } = players[seat];
  return match ? isPlayingRound(match, tick) && match.topOuts[seat] === null : !outcome;
}

function pressureContextOf(player?: Player): MatchContext | undefined {
  if (!player?.garbage) return undefined;
  return { garbage: player.garbage, rival: player.game, clock: player.tick, marginClock: 0 };
}

/** Undefined for a seat that nothing can attack. */
export function matchContextOf(game: Game, seat: number): MatchContext | undefined {
  const { match, players } = game;
  if (!match) return pressureContextOf(players.at(seat));
  const clock = Math.max(0, (players.at(seat)?.tick ?? 0) - match.startTick);
  const garbage = match.garbage[seat];
  return { garbage, rival: game.setup.seats[garbage.target].game, clock, marginClock: clock };
}

/** The seed of the round that is being played. */
export const seedOfGame = ({ setup, match }: Game): number =>
  seedOfRound(setup.seed, match?.round ?? 0);

export function contextOf(game: Game, seat: number, report: Report): Context {
  const { end, seats } = game.setup;
  return {
    rules: rulesAt(game, seat),
    seed: seedOfGame(game),
    board: seats[seat].board,
    end,
    match: matchContextOf(game, seat),
    emit: (event) => report(event, seat),
  };
}

/** Gives every seat a fresh well. Its ticks carry over from an earlier round, and its totals too unless they decide rounds. */
export function dealWells(game: Game): void {
  const { setup, match } = game;
  if (match) {
    const seed = seedOfRound(setup.seed, match.round);
    match.garbage = setup.seats.map((_, seat, { length }) => makeGarbage(seed, seat, length));
  }
  game.players = setup.seats.map(({ game: name }, seat) => {
    const player = LOGIC[name].start(contextOf(game, seat, ignoreEvents));
    if (setup.pressure) player.garbage = makeGarbage(setup.seed, 0, 1);
    const { tick, score, pieces, attack, counts, isAway } = game.players.at(seat) ?? player;
    const totals = isScoreMatch(setup.end) ? {} : { score, attack, counts };
    return { ...player, tick, pieces, ...totals, ...(isAway && { isAway }) };
  });
}

/** Moves one well's gravity and timers on by a tick, with no regard to the match around it. */
export function tickWell(game: Game, seat: number, report = ignoreEvents): void {
  const player = game.players[seat];
  player.tick++;
  if (player.outcome || player.isAway) return;
  const context = contextOf(game, seat, report);
  LOGIC[player.game].tick(player, context);
  const { pressure } = game.setup;
  if (pressure && player.garbage) applyPressure(player, player.garbage, pressure, context.rules);
}
