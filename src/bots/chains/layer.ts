import { copy, WORDS, type Bits } from './bits.ts';

/** A node is a field's words followed by these. */
export const VALUE = WORDS;
/** The first moves that lead here, a bit each. */
export const ROOTS = WORDS + 1;
/** The sum of the penalties on the way here, for split pairs and wasted pops. */
export const PATH_VALUE = WORDS + 2;
/** The nuisance that waits, the points that will join the next chain, and the ticks used so far. */
export const INCOMING = WORDS + 3;
export const POINTS = WORDS + 4;
export const TICKS = WORDS + 5;
/** The longest chain within reach, and the empty cells. */
export const LINKS = WORDS + 6;
export const FREE = WORDS + 7;
/** What the small chains on the way here have achieved in a match. */
export const GAINS = WORDS + 8;
const STRIDE = WORDS + 9;

const SLOTS_A_NODE = 3;
/** A sort key has a node's index below this, and its value above. */
const INDEXES = 2 ** 26;

/** The distinct fields at one depth, packed in one array. A node is known by its offset there. */
export class Layer {
  readonly nodes: Int32Array;
  size = 0;
  /** The most points, after cancelling, of any chain that was fired on the way into this layer. */
  mostSpare = 0;
  /** An open hash table of offsets plus one. */
  private readonly slots: Int32Array;

  constructor(capacity: number) {
    this.nodes = new Int32Array(capacity * STRIDE);
    this.slots = new Int32Array(capacity * SLOTS_A_NODE);
  }

  /** The node for a field: a new one, with no roots yet, unless an equal one is here. */
  nodeFor(bits: Bits, incoming: number): number {
    const { nodes, slots } = this;
    let hash = incoming;
    for (let i = 0; i < WORDS; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ bits[i], 0x2c1b3c6d);
    let slot = (hash >>> 2) % slots.length;
    for (; slots[slot] !== 0; slot = (slot + 1) % slots.length) {
      const node = slots[slot] - 1;
      let same = 0;
      while (same < WORDS && nodes[node + same] === bits[same]) same++;
      if (same === WORDS && nodes[node + INCOMING] === incoming) return node;
    }
    const node = this.size++ * STRIDE;
    slots[slot] = node + 1;
    copy(bits, 0, nodes, node);
    nodes[node + INCOMING] = incoming;
    return node;
  }

  /** Best first. Value and index share a number, as a sort without a callback is far quicker. */
  ranked(): Int32Array {
    const keys = new Float64Array(this.size);
    for (let i = 0; i < this.size; i++) keys[i] = i - this.nodes[i * STRIDE + VALUE] * INDEXES;
    keys.sort();
    const ranked = new Int32Array(this.size);
    for (let i = 0; i < this.size; i++) ranked[i] = (keys[i] & (INDEXES - 1)) * STRIDE;
    return ranked;
  }
}
