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
import {
  FREE,
  GAINS,
  INCOMING,
  Layer,
  LINKS,
  PATH_VALUE,
  POINTS,
  ROOTS,
  TICKS,
  VALUE,
} from './layer.ts';
import { isOpen, measure, MOVES, place, reachOf, type Move } from './moves.ts';
import { resolveBits, scored } from './resolve.ts';
import { credit, type Scores } from './scores.ts';
import type { Stakes } from './stakes.ts';
import { LINK, PLAY, TACTICS } from './weights.ts';
import { linksWorth, plainPoints } from './worth.ts';

/** One pair's turn in the search. */
interface Ply {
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

/**
 * What the move in hand has led to. `risk` is the chance that a filled spawn cell is really filled.
 * One record serves every move, so that none allocates.
 */
const after = {
  links: 0,
  made: 0,
  spare: 0,
  cancelled: 0,
  dug: 0,
  linksLeft: 0,
  incoming: 0,
  ticks: 0,
  risk: 1,
};

/** For a chain that has left `bits`. */
function valueChain({ stakes, depth }: Ply): number {
  const { links, made, spare, incoming, ticks } = after;
  const size = stakes.link * links + (LINK - stakes.link) * linksWorth(made, stakes.rules.scoring);
  const value = size + (PLAY.delay + stakes.haste) * depth + harmOf(countNuisance(bits) + incoming);
  if (incoming >= fatalNuisance(bits)) return value + PLAY.buried;
  return value + PLAY.success * PLAY.discount ** depth * stakes.success(links, spare, ticks);
}

/** Plays a move on `bits`, and whatever follows until the next pair. `nuisance` is what they hold. */
function play(
  move: Move,
  nodes: Int32Array,
  node: number,
  { stakes, codes }: Ply,
  nuisance: number,
): void {
  const { rules, target } = stakes;
  const { fall, land, pop } = rules.phaseTicks;
  place(bits, move, heights, codes);
  const links = (after.links = resolveBits(bits, rules.scoring));
  after.made = scored.points;
  after.risk = 1;
  after.incoming = nodes[node + INCOMING];
  if (links > 0) {
    after.spare = after.made + nodes[node + POINTS] - after.incoming * target;
    after.incoming = Math.max(Math.ceil(-after.spare / target), 0);
    after.cancelled = nodes[node + INCOMING] - after.incoming;
    after.dug = nuisance - countNuisance(bits);
  }
  const split = Math.abs(heights[move.axis] - heights[move.child]);
  after.ticks = nodes[node + TICKS] + stakes.ticksAPair + fall * split + (pop + land) * links;
  if (after.incoming === 0 || after.ticks + MARGIN_TICKS < stakes.ticksUntilIncoming) return;
  const falling = Math.min(after.incoming, rules.garbageCap);
  // If the whole rows leave the spawn cell free, it is up to where the rest lands.
  const isSpared = heightOf(bits, SPAWN_COLUMN) + Math.floor(falling / WIDTH) < HEIGHT;
  if (isSpared) after.risk = (falling % WIDTH) / WIDTH;
  dropNuisance(bits, falling);
  after.incoming -= falling;
  // Nothing pops, but the bonds must be those of this field.
  resolveBits(bits);
}

/** For the nuisance that waits. What the chain in hand could cancel is less of a threat. */
function valueThreat(incoming: number, { rules, target }: Stakes): number {
  if (incoming === 0) return 0;
  const unanswered = incoming - plainPoints(potential.links, rules.scoring) / target;
  return Math.round(
    PLAY.waiting * Math.min(incoming, rules.garbageCap) + harmOf(Math.max(unanswered, 0)),
  );
}

/** A gain counts for less the later it comes, and less again if its pairs are only imagined. */
const trustIn = ({ depth, imagined }: Ply) =>
  TACTICS.discount ** depth * (imagined ? TACTICS.imagined : 1);

export function firstLayer(field: Bits, { incoming, points }: Stakes): Layer {
  const layer = new Layer(1);
  layer.nodes[layer.nodeFor(field, incoming) + POINTS] = points;
  return layer;
}

/** Plays the turn's pair in every way on a node's field. */
export function expand(nodes: Int32Array, node: number, ply: Ply): void {
  const { stakes, depth, codes, scores, next } = ply;
  copy(nodes, node, bits, 0);
  measure(bits, heights);
  const reach = reachOf(heights);
  const nuisance = countNuisance(bits);
  const gains = nodes[node + GAINS];
  // The fuller the field, the less time there is to wait for the right colour.
  const free = freeCells(bits);
  const gamble = stakes.gamble(free, nodes[node + INCOMING], nodes[node + TICKS]);
  const crowding = Math.max(PLAY.comfort - free, 0);
  const doubt = ply.imagined ? PLAY.doubt + PLAY.crowding * crowding + gamble : 0;
  for (let index = 0; index < MOVES.length; index++) {
    const move = MOVES[index];
    if (!isOpen(move, heights, reach, codes[0] === codes[1])) continue;
    const roots = depth === 0 ? 1 << index : nodes[node + ROOTS];
    copy(nodes, node, bits, 0);
    play(move, nodes, node, ply, nuisance);
    const { links, incoming, ticks } = after;
    if (heightOf(bits, SPAWN_COLUMN) >= HEIGHT) {
      // Of the ways to lose, prefer the least sure, the latest, and the one that hits back hardest.
      credit(scores, roots, PLAY.lost * after.risk + LINK * (depth + links) + 1, links);
      continue;
    }
    if (links > 0) {
      credit(scores, roots, valueChain(ply) + doubt + gains, links);
      next.mostSpare = Math.max(next.mostSpare, after.spare);
    }

    const child = next.nodeFor(bits, incoming);
    const into = next.nodes;
    if (into[child + ROOTS] === 0) {
      const split = heights[move.axis] === heights[move.child] ? 0 : PLAY.split;
      const fieldValue = evaluate(bits);
      after.linksLeft = potential.links;
      const gain = links > 0 ? Math.round(stakes.gain(after) * trustIn(ply)) : 0;
      const pathValue =
        nodes[node + PATH_VALUE] + split + PLAY.waste * links + gain * TACTICS.steering;
      into[child + GAINS] = gains + gain;
      into[child + VALUE] = fieldValue + pathValue + valueThreat(incoming, stakes);
      into[child + LINKS] = potential.links;
      into[child + FREE] = freeCells(bits);
      into[child + PATH_VALUE] = pathValue;
      into[child + POINTS] = links > 0 ? 0 : nodes[node + POINTS];
      into[child + TICKS] = ticks;
    }
    into[child + ROOTS] |= roots;
  }
}
