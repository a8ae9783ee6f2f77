export interface SolveLimits {
  /** The search stops when it has this many. */
  solutions: number;
  /** The most fields to try. */
  fields: number;
}

/** Enough fields to try every way of placing five pairs in the usual field. */
export const SOLVE_LIMITS: SolveLimits = { solutions: 10, fields: 6_000_000 };
