import {
  copy,
  countNuisance,
  fatalNuisance,
  freeCells,
  HEIGHT,
  heightOf,
  makeBits,
  NUISANCE_CODE,
  put,
  SPAWN_COLUMN,
  WIDTH,
  type Bits,
} from './bits.ts';
import { evaluate, potential } from './evaluate.ts';
import { FREE, INCOMING, LINKS, POINTS, ROOTS, TICKS, TOLL, VALUE, type Layer } from './layer.ts';
import { isOpen, measure, MOVES, place, reachOf } from './moves.ts';
import { resolveBits, scored } from './resolve.ts';
import { credit, type Scores } from './scores.ts';
import { linkTicksOf, plainPoints, type Stakes } from './stakes.ts';
import { LINK, PLAY } from './weights.ts';

/** One pair's turn in the search. */
interface Turn {
  stakes: Stakes;
  /** Pairs placed before this one. */
  depth: number;
  codes: number[];
  imagined: boolean;
  /** Where the chains that it fires are credited, and where its fields go. */
  scores: Scores;
  next: Layer;
}

/** A pair may split, or take longer than usual to move. */
const MARGIN_TICKS = 12;
/** Past this, more nuisance makes no difference. */
const OVERWHELMING = 200;
/** Odd nuisance lands at random; assume that it lands where it hurts most. */
const NUISANCE_COLUMNS = [2, 3, 1, 4, 0, 5];

const bits = makeBits();
const heights = new Int32Array(WIDTH);

function dropNuisance(field: Bits, count: number): void {
  for (let i = 0; i < count; i++) {
    const x = NUISANCE_COLUMNS[i % WIDTH];
    put(field, x, heightOf(field, x), NUISANCE_CODE);
  }
}

const harmOf = (nuisance: number) => PLAY.harm * Math.min(nuisance, OVERWHELMING);

/** For a chain that left `bits`, with points to spare after cancelling, or nuisance to come. */
function valueChain(turn: Turn, links: number, spare: number, incoming: number): number {
  const { stakes, depth } = turn;
  const value = LINK * links + PLAY.delay * depth + harmOf(countNuisance(bits) + incoming);
  if (incoming >= fatalNuisance(bits)) return value + PLAY.buried;
  return stakes.isEnough(links, spare) ? value + PLAY.enough * PLAY.discount ** depth : value;
}

/** Plays the turn's pair in every way on a node's field. */
export function expand(nodes: Int32Array, node: number, turn: Turn): void {
  const { stakes, depth, codes, scores, next } = turn;
  const { rules } = stakes;
  copy(nodes, node, bits, 0);
  measure(bits, heights);
  const reach = reachOf(heights);
  // The fuller the field, the less time there is to wait for the right colour.
  const crowding = Math.max(PLAY.comfort - freeCells(bits), 0);
  const doubt = turn.imagined ? PLAY.doubt + PLAY.crowding * crowding : 0;
  for (let index = 0; index < MOVES.length; index++) {
    const move = MOVES[index];
    if (!isOpen(move, heights, reach, codes[0] === codes[1])) continue;
    const roots = depth === 0 ? 1 << index : nodes[node + ROOTS];
    copy(nodes, node, bits, 0);
    place(bits, move, heights, codes);
    const links = resolveBits(bits, rules.scoring);

    let toll = nodes[node + TOLL] + (heights[move.axis] === heights[move.child] ? 0 : PLAY.split);
    let incoming = nodes[node + INCOMING];
    let points = nodes[node + POINTS];
    let spare = 0;
    if (links > 0) {
      toll += PLAY.waste * 4 * links;
      spare = scored.points + points - incoming * stakes.target;
      incoming = Math.max(Math.ceil(-spare / stakes.target), 0);
      points = 0;
    }
    const ticks = nodes[node + TICKS] + stakes.ticksPerPiece + linkTicksOf(rules) * links;
    if (incoming > 0 && ticks + MARGIN_TICKS >= stakes.ticksUntilIncoming) {
      const falling = Math.min(incoming, rules.garbageCap);
      dropNuisance(bits, falling);
      incoming -= falling;
      // Nothing pops, but the bonds must be those of this field.
      resolveBits(bits);
    }
    if (heightOf(bits, SPAWN_COLUMN) >= HEIGHT) {
      // Of the ways to lose, prefer the latest, and the one that hits back hardest.
      credit(scores, roots, PLAY.lost + LINK * (depth + links) + 1, links);
      continue;
    }
    if (links > 0) credit(scores, roots, valueChain(turn, links, spare, incoming) + doubt, links);

    const child = next.nodeFor(bits, incoming);
    const into = next.nodes;
    if (into[child + ROOTS] === 0) {
      const value = evaluate(bits) + toll;
      // What the chain in hand could cancel is no threat yet.
      const threat = incoming && incoming - plainPoints(potential.links, rules) / stakes.target;
      into[child + VALUE] = value + harmOf(Math.max(threat, 0));
      into[child + LINKS] = potential.links;
      into[child + FREE] = freeCells(bits);
      into[child + TOLL] = toll;
      into[child + POINTS] = points;
      into[child + TICKS] = ticks;
    }
    into[child + ROOTS] |= roots;
  }
}
