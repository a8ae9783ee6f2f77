export interface Range {
  min: number;
  max: number;
}

/** A range with the value that is taken when nobody has chosen one. */
export interface RangeWithDefault extends Range {
  initial: number;
}

export function isInRange(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
