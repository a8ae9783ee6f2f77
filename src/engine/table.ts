/** Reads a rule set's table. Past its end the last entry goes on applying, so there is always one. */
export const lookUp = (table: readonly number[], index: number): number =>
  table[Math.min(index, table.length - 1)];

export const sumOf = (numbers: readonly number[]): number =>
  numbers.reduce((sum, each) => sum + each, 0);

/** Freezes a preset and all that is in it, because every game that uses it shares the one object. */
export function frozen<T extends object>(value: T): T {
  for (const part of Object.values(value) as unknown[]) {
    if (typeof part === 'object' && part !== null) frozen(part);
  }
  return Object.freeze(value);
}
