import type { Pop } from '../../engine/chains/goal.ts';
import { NUISANCE } from '../../engine/chains/resolve.ts';
import { KINDS, NUISANCE_CODE } from '../chains/bits.ts';

/** Cells from one column to the next. The tallest field leaves spare ones, which stay empty. */
const STRIDE = 32;
const SIDES = [1, -1, STRIDE, -STRIDE];
const MOST_CELLS = 18 * STRIDE;

/** A cell has been looked at in this link if it holds `stamp`. Raising that clears them all. */
const seen = new Float64Array(MOST_CELLS);
let stamp = 0;
const taken = new Int32Array(MOST_CELLS);
/** By column, the lowest row that has changed since the field was last still. */
const changed = new Uint8Array(MOST_CELLS / STRIDE).fill(STRIDE);

/** An empty column stands on either side, so that no neighbour needs a test for the walls. */
const cellOf = (x: number, y: number) => (x + 1) * STRIDE + y;

/** A settled Chains field of any size. Unlike the bot's, it tells what each link pops. */
export class Grid {
  /** The cells, then the heights, then the counts, so that one copy takes them all. */
  private readonly bytes: Uint8Array;
  readonly heights: Uint8Array;
  /** By code. */
  readonly counts: Uint16Array;

  constructor(
    private readonly width: number,
    private readonly visibleRows: number,
    private readonly popSize: number,
  ) {
    const cells = (width + 2) * STRIDE;
    this.bytes = new Uint8Array(cells + STRIDE + 2 * KINDS.length);
    this.heights = this.bytes.subarray(cells, cells + width);
    this.counts = new Uint16Array(this.bytes.buffer, cells + STRIDE);
  }

  copy(other: Grid): void {
    this.bytes.set(other.bytes);
  }

  get key(): string {
    const codes: number[] = [];
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y <= this.heights[x]; y++) codes.push(this.bytes[cellOf(x, y)]);
    }
    return String.fromCharCode(...codes);
  }

  get kindsLeft(): string {
    let kinds = '';
    for (let code = 1; code < KINDS.length; code++) if (this.counts[code]) kinds += KINDS[code];
    return kinds;
  }

  /** What lands above the hidden row vanishes. */
  drop(x: number, code: number): void {
    const y = this.heights[x];
    if (y > this.visibleRows) return;
    this.bytes[cellOf(x, y)] = code;
    this.heights[x]++;
    this.counts[code]++;
    changed[x] = Math.min(changed[x], y);
  }

  /** Plays one link, if what has been dropped or has fallen sets one off. */
  pop(): Pop | null {
    const { bytes, heights } = this;
    let pop: Pop | null = null;
    let count = 0;
    stamp++;
    for (let x = 0; x < this.width; x++) {
      for (let y = changed[x]; y < heights[x] && y < this.visibleRows; y++) {
        const cell = cellOf(x, y);
        if (bytes[cell] === NUISANCE_CODE || seen[cell] === stamp) continue;
        seen[cell] = stamp;
        taken[count] = cell;
        let end = count + 1;
        for (let i = count; i < end; i++) end = this.takeBeside(taken[i], bytes[cell], end);
        if (end - count < this.popSize) continue;
        (pop ??= []).push(KINDS[bytes[cell]].repeat(end - count));
        count = end;
      }
      changed[x] = STRIDE;
    }
    if (!pop) return null;
    let end = count;
    for (let i = 0; i < count; i++) end = this.takeBeside(taken[i], NUISANCE_CODE, end);
    if (end > count) pop.push(NUISANCE.repeat(end - count));
    this.remove(end);
    return pop;
  }

  /** Adds the cell's visible neighbours of one code to `taken` at `end`, and gives the new end. */
  private takeBeside(cell: number, code: number, end: number): number {
    for (let side = 0; side < SIDES.length; side++) {
      const next = cell + SIDES[side];
      if (this.bytes[next] !== code || seen[next] === stamp) continue;
      if (next % STRIDE >= this.visibleRows) continue;
      seen[next] = stamp;
      taken[end++] = next;
    }
    return end;
  }

  private remove(count: number): void {
    const { bytes, heights } = this;
    for (let i = 0; i < count; i++) {
      const x = Math.floor(taken[i] / STRIDE) - 1;
      this.counts[bytes[taken[i]]]--;
      bytes[taken[i]] = 0;
      changed[x] = Math.min(changed[x], taken[i] % STRIDE);
    }
    for (let x = 0; x < this.width; x++) {
      const top = heights[x];
      heights[x] = Math.min(top, changed[x]);
      for (let y = changed[x]; y < top; y++) {
        const code = bytes[cellOf(x, y)];
        bytes[cellOf(x, y)] = 0;
        if (code) bytes[cellOf(x, heights[x]++)] = code;
      }
    }
  }
}
