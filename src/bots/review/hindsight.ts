// The bot values a field by its look, and so dislikes many a set-up that people build on purpose.
// Here a move is judged by where it led: by what the player made of it, or could have.
import { blocksOf, isBlank, stackHeight } from '../../engine/field.ts';
import type { Game } from '../../engine/game.ts';
import { GARBAGE } from '../../engine/lines/garbage.ts';
import { KINDS } from '../../engine/lines/piece.ts';
import { sumOf } from '../../engine/table.ts';
import type { Budget, Situation } from '../bot.ts';
import { situationOf } from '../situation.ts';
import { think } from '../think.ts';
import { chainInReach, holes } from './measures.ts';
import { LINKS_A_PAIR } from './prospects.ts';
import { attackIn, fieldAfter, garbageIn, linksIn, rowsIn, type Turn } from './turns.ts';

/**
 * What the turn with this index was part of: a whole that is right as it stands, such as an opener,
 * a set-up that paid though another might have paid more, or nothing.
 */
export type Hindsight = (at: number) => 'whole' | 'setUp' | null;

/** No set-up takes longer than two bags. */
const LONGEST_SET_UP = 14;
/** The pieces that fill four rows. */
const ALL_CLEAR_MOVES = 10;
/** A set-up has to send what plain quads do, and more if it covers cells. */
const ROWS_A_PIECE = { plain: 0.4, covering: 0.6 };
const SHORTEST_CHAIN = 3;
/** A chain wastes little if it has a link for every so many blobs in the field. */
const BLOBS_A_LINK = 6;

const OUTLOOK: Budget = { fields: 2000, depth: 6 };
/** An opener has a way on for each order of the next bag, so it is tried with several. */
const ORDERS = ['LJOSZIT', 'IOSZJLT', 'ZSJILOT', 'JLIZOST', 'SOLIJZT', 'OZLJSIT'];
const NEXT_BAG: Budget = { fields: 10_000, depth: KINDS.length };
/** In rows: how much less than an empty field a first bag may offer, since the bot knows no opener. */
const OPENER_DOUBT = 2;

const valueOf = (situation: Situation, budget: Budget) =>
  think(situation, budget).at(0)?.value ?? -Infinity;

/** The seat's well with no rival, and without the garbage that has `risen` under it. */
function alone(game: Game, seat: number, risen = 0): Situation {
  const situation = situationOf(game, seat);
  const { field } = situation;
  const rows = field.findIndex((row, y) => y === risen || !row.includes(GARBAGE));
  const lowered = [...field.slice(rows), ...field.slice(field.length - rows)];
  return { ...situation, field: lowered, match: null };
}

const risenIn = (turns: Turn[], seat: number) => sumOf(turns.map((turn) => garbageIn(turn, seat)));

const sentIn = (turns: Turn[], seat: number) => sumOf(turns.map((turn) => attackIn(turn, seat)));

/** What a field offers with the best of several bags, after the pieces that are `left` of this one. */
function offerOf(situation: Situation, left: string[] = []): number {
  const queues = ORDERS.map((order) => [...left, ...order]);
  return Math.max(...queues.map((pieces) => valueOf({ ...situation, pieces }, NEXT_BAG)));
}

/** A first bag is built as a whole, and is judged so. Gives how many of these turns make a sound one. */
function soundOpening(turns: Turn[], seat: number): number {
  const least = offerOf(alone(turns[0].game, seat)) - OPENER_DOUBT;
  // One piece of the bag may stay in the hold.
  const bag = [KINDS.length, KINDS.length - 1]
    .map((length) => turns.slice(0, length))
    .find((built) => {
      const end = alone(built[built.length - 1].after, seat, risenIn(built, seat));
      const dealt = [end.hold, ...built.map(({ placement }) => placement.blocks[0].kind)];
      const left = KINDS.filter((kind) => !dealt.includes(kind));
      return sentIn(built, seat) + offerOf(end, left) >= least;
    });
  return bag?.length ?? 0;
}

function inLines(turns: Turn[], seat: number): Hindsight {
  const openings = new Map<number, number>();
  const outlooks = new Map<Game, number[]>();

  function isInOpening(at: number): boolean {
    const start = turns.findLastIndex(
      ({ game }, each) => each <= at && game.players[seat].field.every(isBlank),
    );
    if (start < 0 || at - start >= KINDS.length) return false;
    if (!openings.has(start)) openings.set(start, soundOpening(turns.slice(start), seat));
    return at - start < (openings.get(start) ?? 0);
  }

  function outlookOf(game: Game, risen = 0): number {
    const byRisen = outlooks.get(game) ?? [];
    outlooks.set(game, byRisen);
    return (byRisen[risen] ??= valueOf(alone(game, seat, risen), OUTLOOK));
  }

  /** A slip is mended by small clears. A set-up needs none, and pays for its pieces with a big one. */
  function isInSetUp(at: number): boolean {
    const { game } = turns[at];
    const covers = holes(fieldAfter(turns[at], seat)) > holes(game.players[seat].field);
    const following = turns.slice(at, at + LONGEST_SET_UP);
    const mending = following.findIndex(
      (turn) => rowsIn(turn, seat) > 0 && attackIn(turn, seat) < rowsIn(turn, seat),
    );
    return following.slice(0, mending < 0 ? undefined : mending).some((turn, last) => {
      if (attackIn(turn, seat) === 0 && turn !== turns.at(-1)) return false;
      const built = following.slice(0, last + 1);
      const sent = sentIn(built, seat);
      if (!covers && sent >= ROWS_A_PIECE.plain * built.length) return true;
      const gain = outlookOf(turn.after, risenIn(built, seat)) - outlookOf(game);
      return sent + gain >= ROWS_A_PIECE.covering * built.length;
    });
  }

  const isInAllClear = (at: number) =>
    turns.slice(at, at + ALL_CLEAR_MOVES).some((turn) => stackHeight(fieldAfter(turn, seat)) === 0);

  return (at) => {
    if (isInAllClear(at) || isInOpening(at)) return 'whole';
    return isInSetUp(at) ? 'setUp' : null;
  };
}

/** A move is part of a chain that began with few blobs to spare, or grew quickly, with nothing popped. */
function inChains(turns: Turn[], seat: number): Hindsight {
  const fired = turns.map((turn) => linksIn(turn, seat));
  const reached: number[] = [];
  const linksAfter = (at: number) =>
    (reached[at] ??= fired[at] || chainInReach(fieldAfter(turns[at], seat)));
  return (at) => {
    const before = chainInReach(turns[at].game.players[seat].field);
    for (let last = at + 1; last < turns.length && last < at + LONGEST_SET_UP; last++) {
      if (fired[last - 1] > 0) return null;
      const wanted =
        before < SHORTEST_CHAIN
          ? blocksOf(turns[last].game.players[seat].field).length / BLOBS_A_LINK
          : before + 1 + LINKS_A_PAIR * (last - at);
      if (linksAfter(last) >= Math.max(wanted, SHORTEST_CHAIN)) return 'setUp';
    }
    return null;
  };
}

/** For the turns of one round. */
export const hindsightOf = (turns: Turn[], seat: number): Hindsight =>
  (turns[0].game.players[seat].game === 'lines' ? inLines : inChains)(turns, seat);
