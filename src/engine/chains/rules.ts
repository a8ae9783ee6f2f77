/** A link earns `blob` × the coloured blobs popped × the sum of its three bonuses. */
export interface ChainsScoring {
  blob: number;
  /** By the number of the link, from the first. */
  linkBonus: readonly number[];
  /** By the number of colours, from one. */
  colourBonus: readonly number[];
  /** For each group, by its size, from 0. */
  groupBonus: readonly number[];
  maxMultiplier: number;
}

export interface ChainsAttack {
  /** Points for one nuisance: at first, and then at each step of margin time. */
  targets: readonly number[];
  marginTicks: number;
  marginStepTicks: number;
  /** The most drop points that can join a link. */
  maxDropPoints: number;
  /** What an all clear adds to the next link, in nuisance. */
  allClear: number;
  /** The points at which a link sends one row to Lines, two rows, and so on. */
  rowThresholds: readonly number[];
}

/** A rule set of Chains. It is plain data, and every time is in ticks. */
export interface ChainsRules {
  game: 'chains';
  /** Columns and visible rows, unless the setup has a board. */
  width: number;
  height: number;
  colours: number;
  /** The blobs that a group needs to pop. */
  popSize: number;
  /** The numbered sequences that players practise with, each blob drawn by itself, or only the board's queue. */
  randomiser: 'sequence' | 'uniform' | 'none';
  previews: number;
  /** Whether the blobs that a drop would pop are marked. */
  popPreview: boolean;

  /** Without this the pair neither falls nor locks by itself. */
  falls: boolean;
  /** By level, from 1. */
  ticksARow: readonly number[];
  startLevel: number;
  /** Null where the level stays as it is. */
  pairsALevel: number | null;
  /** The ticks a row that the soft-drop speed multiplies. */
  softDropTicks: number;
  /** A pair locks after this long at rest in all, at this touch-down, or with Down held so long. */
  lockTicks: number;
  touchDowns: number;
  pressToLockTicks: number;
  /** The time for the second press of a quick turn. */
  quickTurnTicks: number;
  /** How long the stack takes to fall a row, to land, and to pop. */
  phaseTicks: { fall: number; land: number; pop: number };

  scoring: ChainsScoring;
  /** Points for each row dropped, and for an all clear outside a match. */
  dropPoints: number;
  allClearPoints: number;

  attack: ChainsAttack;
  /** How long received nuisance waits, and the most that falls in one turn. */
  garbageDelay: number;
  garbageCap: number;
  /** The share of each attack that reaches the seat, in per cent. Less than 100 is a handicap. */
  garbagePercent: number;
  /** The share of what a Lines gauge is worth that it takes, in per cent, before any handicap. */
  gaugePercent: number;
  /** Outside a match, a row of nuisance falls after the next move each time that so long has passed. */
  garbageInterval: number | null;
}
