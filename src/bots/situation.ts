import { targetAt } from '../engine/chains/attack.ts';
import type { ChainsPlayer } from '../engine/chains/player.ts';
import { makeField, widthOf } from '../engine/field.ts';
import { boardOf, viewOf, type Game } from '../engine/game.ts';
import { KINDS } from '../engine/lines/piece.ts';
import type { LinesPlayer } from '../engine/lines/player.ts';
import { exchanged } from '../engine/match/attacks.ts';
import { totalOf, type Garbage } from '../engine/match/garbage.ts';
import { matchContextOf, rulesAt, tickWell } from '../engine/seat.ts';
import { sumOf } from '../engine/table.ts';
import type { MatchView, Situation } from './bot.ts';

/** A game in which one well can be played on. It shares the others with `game`. */
function withCopyOf({ setup, players, match }: Game, seat: number): Game {
  const copied = <T>(bySeat: T[]) => bySeat.with(seat, structuredClone(bySeat[seat]));
  return {
    setup,
    players: copied(players),
    match: match && { ...match, garbage: copied(match.garbage) },
  };
}

/**
 * A copy of the game, played on until the seat has its next piece. This reveals nothing hidden,
 * since a person can see how a chain under way will end.
 */
function afterChain(game: Game, seat: number): { future: Game; ticks: number; links: number } {
  if (game.players[seat].piece) return { future: game, ticks: 0, links: 0 };
  const future = withCopyOf(game, seat);
  const player = future.players[seat];
  let ticks = 0;
  let links = 0;
  for (; !player.piece && !player.outcome && !player.isAway; ticks++) {
    tickWell(future, seat);
    links = Math.max(links, (player as Partial<ChainsPlayer>).links ?? 0);
  }
  return { future, ticks, links };
}

function garbageStateOf(game: Game, seat: number, garbage: Garbage) {
  const { charge, dropPoints, hasAllClear, incoming } = garbage;
  const isLines = game.players[seat].game === 'lines';
  const inHand = { points: isLines ? 0 : charge + dropPoints, gauge: isLines ? charge : 0 };
  return { incoming: totalOf(incoming), ...inHand, hasAllClear };
}

/** What a seat has made for its target in this tick, in the target's units. It leaves as the tick ends. */
function leaving(game: Game, from: number, to: number): number {
  const garbage = game.match?.garbage[from];
  if (garbage?.target !== to) return 0;
  const rules = rulesAt(game, to);
  const made = garbage.outgoing + sumOf(garbage.separate);
  return Math.floor((exchanged(made, game.players[from].game, rules) * rules.garbagePercent) / 100);
}

function nobodyAgainst(game: Game, seat: number): MatchView['rival'] {
  const { field } = game.players[seat];
  return {
    ...{ incoming: 0, points: 0, hasAllClear: false, gauge: 0 },
    rules: rulesAt(game, seat),
    field: makeField(widthOf(field), field.length),
    pieces: [],
    links: 0,
    ticksUntilFree: 0,
    isAbsent: true,
  };
}

/** The rival's well once its chain has ended, and what is `coming` from it that does not wait yet. */
function rivalOf(game: Game, seat: number): { rival: MatchView['rival']; coming: number } {
  if (!game.match) return { rival: nobodyAgainst(game, seat), coming: 0 };
  const other = game.match.garbage[seat].target;
  const { future, ticks, links } = afterChain(game, other);
  const theirs = garbageStateOf(future, other, (future.match ?? game.match).garbage[other]);
  const [going, coming] = [leaving(game, seat, other), leaving(future, other, seat)];
  // Within one game, two attacks that pass each other cancel.
  const cancels = game.players[seat].game === game.players[other].game;
  const passing = cancels && !game.setup.instantAttacks ? Math.min(going, coming) : 0;
  const { streak, difficultClears } = game.players[other] as Partial<LinesPlayer>;
  const rival = {
    ...theirs,
    incoming: theirs.incoming + going - passing,
    rules: rulesAt(game, other),
    field: future.players[other].field,
    // The rival's queue may have moved on by a piece that nobody can see yet.
    pieces: boardOf(game, other).queue,
    hold: viewOf(game, other).hold?.piece,
    streak,
    difficultClears,
    links,
    ticksUntilFree: ticks,
  };
  return { rival, coming: coming - passing };
}

function matchViewOf(game: Game, seat: number, ticksPerPiece: number): MatchView | null {
  const match = matchContextOf(game, seat);
  if (!match) return null;
  const rules = rulesAt(game, seat);
  const own = garbageStateOf(game, seat, match.garbage);
  const { rival, coming } = rivalOf(game, seat);
  const incoming = own.incoming + coming;
  if (rival.isAbsent && incoming === 0) return null;
  const readyAt = match.garbage.incoming.at(0)?.readyAt ?? null;
  const wait = readyAt === null ? rival.ticksUntilFree + rules.garbageDelay : readyAt - match.clock;
  return {
    ...own,
    incoming,
    ticksUntilIncoming: incoming > 0 ? Math.max(0, wait) : 0,
    target: rules.game === 'chains' ? targetAt(match.marginClock, rules.attack) : 0,
    ticksPerPiece,
    rival,
  };
}

/** A player who counts the pieces knows which are left in the bag, though not their order. */
function bagOf(game: Game, seat: number): string[] | undefined {
  const rules = rulesAt(game, seat);
  if (rules.game !== 'lines' || rules.randomiser !== 'bag' || game.setup.seats[seat].board)
    return undefined;
  const unseen = (game.players[seat] as LinesPlayer).queue.slice(rules.previews);
  return KINDS.filter((kind) => unseen.length === 0 || unseen.includes(kind));
}

/** What the player in `seat` can see. The generators and the rest of the queue stay behind. */
export function situationOf(game: Game, seat: number, ticksPerPiece = 60): Situation {
  const view = viewOf(game, seat);
  const { streak = 0, difficultClears = 0 } = game.players[seat] as Partial<LinesPlayer>;
  return {
    rules: rulesAt(game, seat),
    field: view.field,
    pieces: boardOf(game, seat).queue,
    bag: bagOf(game, seat),
    hold: view.hold?.piece ?? null,
    canHold: view.hold?.spent === false,
    streak,
    difficultClears,
    isDigging: game.setup.end.kind === 'dig',
    match: matchViewOf(game, seat, ticksPerPiece),
  };
}
