import type { Block } from './field.ts';

export type Spin = 'none' | 'mini' | 'full';

/** What a locked tetromino achieved: rows, a spin, or both. */
export interface Clear {
  lines: number;
  spin: Spin;
  /** The piece that spun, if it was not a T. */
  piece?: string;
  backToBack: boolean;
  /** 0 for the first clear in a row. */
  combo: number;
  allClear: boolean;
}

/** One step of a chain. */
export interface Link {
  /** From 1. */
  number: number;
  groups: Block[][];
  nuisance: Block[];
  /** The coloured blobs in `groups`. */
  popped: number;
  multiplier: number;
  points: number;
}

export type GameEvent =
  | { type: 'spawn' | 'shift' | 'turn' | 'lower' | 'fall' | 'hold' | 'allClear' | 'end' }
  /** A person's move was refused. Their controls report it, so a replay never has it. */
  | { type: 'blocked' }
  | { type: 'drop'; blocks: Block[]; rows: number }
  | { type: 'lock'; blocks: Block[]; isSpin?: boolean }
  | { type: 'land' | 'burst'; blocks: Block[] }
  | { type: 'clear'; clear: Clear; blocks: Block[]; points: number }
  /** Full rows lose two more cells, ahead of their clear. `step` counts from 0. */
  | { type: 'wipe'; step: number }
  /** Points have counted for something other than a clear. */
  | { type: 'score' }
  | { type: 'link'; link: Link }
  /** Garbage rises or nuisance falls. */
  | { type: 'rise'; rows: number }
  /** An attack leaves for a rival, in that rival's units. */
  | { type: 'attack'; amount: number; to: number }
  /** The seat has a new target, has gone away or come back, or is out of the round. */
  | { type: 'aim' | 'presence' | 'out' }
  /** In Rush, a chain of so many links drops in, and the last has won so much time. */
  | { type: 'preset'; links: number; extraTicks: number }
  | { type: 'verdict'; verdict: 'win' | 'loss' | 'draw' }
  | { type: 'ready'; round: number }
  | { type: 'level'; level: number }
  | { type: 'grade'; grade: string };

export type Emit = (event: GameEvent) => void;
