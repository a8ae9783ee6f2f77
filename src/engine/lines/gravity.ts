/** Gravity is counted in this many parts of a row, to keep to whole numbers. */
export const ROW = 65536;

/** Parts a tick at levels 1 to 20, rounded up: a row takes (0.8 - 0.007 (L-1))^(L-1) seconds. */
const GRAVITY = [
  1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027, 25416, 38709, 60169, 95484, 154743,
  256187, 433425, 749597, 1325717, 2398490,
];

export const TOP_LEVEL = GRAVITY.length;

export const gravityAt = (level: number): number => GRAVITY[Math.min(level, TOP_LEVEL) - 1];

const CLASSIC_ROW_TICKS = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];

export function classicRowTicks(level: number): number {
  return CLASSIC_ROW_TICKS.at(level) ?? (level <= 28 ? 2 : 1);
}
