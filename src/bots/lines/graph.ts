import { draw, makeRandom, MAX_SEED } from '../../engine/random.ts';
import { POSITION_SIZE, type Position } from './position.ts';

/** Node numbers take the low bits of a sort key, under its lag behind the best. */
export const MOST_NODES = 2 ** 19;

/** A line that was not followed to the end loses this for each piece, so that it is never chosen. */
const UNFOLLOWED_PENALTY = 50;

/** Nodes this far behind the best of their layer are not followed. Keeps a sort key in 31 bits. */
const MAX_LAG = 4000;
/** The arrays that a graph keeps by node or by edge. */
const COLUMNS = 7;

const random = makeRandom(0);
const HASH_FACTORS = Int32Array.from({ length: POSITION_SIZE }, () => draw(random, MAX_SEED) | 1);

/** What a graph needs only while it grows. One set serves every search, as it is slow to allocate. */
let scratch = { positions: new Int32Array(0), keys: new Int32Array(0) };

function scratchFor(nodes: number) {
  if (scratch.keys.length < nodes)
    scratch = { positions: new Int32Array(nodes * POSITION_SIZE), keys: new Int32Array(nodes) };
  return scratch;
}

/**
 * The positions that a search has seen, and the moves between them, in flat arrays. Node 0 is the
 * start. Nodes come in layers, one for each piece placed, and equal positions in a layer are one.
 */
export class Graph {
  nodes = 1;
  edges = 0;
  /**
   * By node: the estimated value of its position, and the most that the moves to it have earned.
   */
  readonly estimates: Int32Array;
  private readonly earned: Int32Array;
  private readonly positions: Int32Array;
  /** By edge. */
  readonly moves: Int32Array;
  readonly lines: Int32Array;
  private readonly rewards: Int32Array;
  private readonly sources: Int32Array;
  readonly targets: Int32Array;
  /** Open addressing by a position's hash. A node of an earlier layer counts as a free place. */
  private readonly table: Int32Array;
  private readonly keys: Int32Array;
  private layerStart = 1;
  private readonly layers: { start: number; end: number; best: number }[] = [];

  constructor(start: Position, mostEdges: number) {
    // One allocation is far quicker than one for each column.
    const length = mostEdges + 1;
    const columns = new Int32Array(COLUMNS * length);
    let used = 0;
    const column = () => columns.subarray(used, (used += length));
    this.estimates = column();
    const { positions, keys } = scratchFor(length);
    this.keys = keys;
    this.earned = column();
    this.moves = column();
    this.lines = column();
    this.rewards = column();
    this.sources = column();
    this.targets = column();
    this.table = new Int32Array(2 << (32 - Math.clz32(mostEdges)));
    this.positions = positions;
    this.positions.set(start);
  }

  /** Only until the next graph is made. */
  read(node: number, into: Position): void {
    for (let i = 0; i < POSITION_SIZE; i++) into[i] = this.positions[node * POSITION_SIZE + i];
  }

  /**
   * Adds a move from `source` to `position`. True if that is a new node, which needs an estimate.
   */
  link(source: number, position: Position, move: number, lines: number, reward: number): boolean {
    const known = this.nodes;
    const target = this.nodeFor(position);
    const isNew = target === known;
    const earned = this.earned[source] + reward;
    if (isNew || earned > this.earned[target]) this.earned[target] = earned;
    const edge = this.edges++;
    this.sources[edge] = source;
    this.targets[edge] = target;
    this.moves[edge] = move;
    this.lines[edge] = lines;
    this.rewards[edge] = reward;
    return isNew;
  }

  private nodeFor(position: Position): number {
    const { table, positions } = this;
    const free = this.nodes * POSITION_SIZE;
    let hash = 0;
    for (let i = 0; i < POSITION_SIZE; i++) {
      hash = (hash + Math.imul((positions[free + i] = position[i]), HASH_FACTORS[i])) | 0;
    }
    for (let place = hash >>> 11; ; place++) {
      place &= table.length - 1;
      const node = table[place];
      if (node < this.layerStart) return (table[place] = this.nodes++);
      let i = 0;
      while (i < POSITION_SIZE && positions[node * POSITION_SIZE + i] === position[i]) i++;
      if (i === POSITION_SIZE) return node;
    }
  }

  /** Ends the layer, and gives the nodes that are worth following, best first. */
  closeLayer(): Int32Array {
    const start = this.layerStart;
    const end = this.nodes;
    let best = -(2 ** 30);
    for (let node = start; node < end; node++) best = Math.max(best, this.scoreOf(node));
    let count = 0;
    for (let node = start; node < end; node++) {
      const lag = best - this.scoreOf(node);
      if (lag < MAX_LAG) this.keys[count++] = lag * MOST_NODES + node;
    }
    if (count > 0) this.layers.push({ start, end, best });
    this.layerStart = end;
    return this.keys
      .slice(0, count)
      .sort()
      .map((key) => key % MOST_NODES);
  }

  private scoreOf(node: number): number {
    return this.earned[node] + this.estimates[node];
  }

  /**
   * Gives the value of each edge with the best play after it, and each node's best edge, or -1.
   * A node that fell out of the beam is taken to stay as far behind the best as it was then.
   */
  backUp(): { values: Int32Array; bestEdges: Int32Array } {
    const { layers, estimates, rewards, sources, targets } = this;
    const worth = new Int32Array(this.nodes);
    layers.forEach(({ start, end, best }, depth) => {
      const growth =
        layers[layers.length - 1].best - best - UNFOLLOWED_PENALTY * (layers.length - 1 - depth);
      for (let node = start; node < end; node++) worth[node] = estimates[node] + growth;
    });
    const values = new Int32Array(this.edges);
    const bestEdges = new Int32Array(this.nodes).fill(-1);
    for (let edge = this.edges - 1; edge >= 0; edge--) {
      const source = sources[edge];
      values[edge] = rewards[edge] + worth[targets[edge]];
      if (bestEdges[source] >= 0 && values[edge] < worth[source]) continue;
      worth[source] = values[edge];
      bestEdges[source] = edge;
    }
    return { values, bestEdges };
  }
}
