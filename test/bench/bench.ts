import * as v from 'valibot';
import { MAX_SEED } from '../../src/engine/random.ts';

/** What the file of a benchmark exports as `bench`. */
export interface Bench {
  flags: string[];
  /** Takes the flags as they were typed, and gives the figures to print. */
  run(typed: Record<string, unknown>): object | Promise<object>;
}

export function wholeNumber(initial: number, min = 1, max = Number.MAX_SAFE_INTEGER) {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  const isInRange = (text: string) => /^\d+$/.test(text) && +text >= min && +text <= max;
  return v.optional(
    v.pipe(v.string(), v.check(isInRange, `a whole number ${range}`), v.transform(Number)),
    String(initial),
  );
}

/** The flags that every benchmark takes. */
export const usualFlags = (games: number) => ({
  seed: wholeNumber(1, 0, MAX_SEED),
  games: wholeNumber(games),
});

/** Each flag's schema takes text, and its message finishes the sentence "--flag must be". */
export function defineBench<Flags extends v.ObjectEntries>(
  flags: Flags,
  measure: (flags: v.InferOutput<v.ObjectSchema<Flags, undefined>>) => object | Promise<object>,
): Bench {
  return {
    flags: Object.keys(flags),
    run(typed) {
      const { success, output, issues } = v.safeParse(v.object(flags), typed);
      if (success) return measure(output);
      const [issue] = issues;
      throw new Error(`--${v.getDotPath(issue)} must be ${issue.message}, not "${issue.input}".`);
    },
  };
}

/** Standard output is kept for the result. */
export const progress = (message: string): void => console.error(message);

export const rounded = (figure: number, places = 2): number => Number(figure.toFixed(places));

/** The least figure that `share` of them do not exceed. */
export const quantile = (figures: number[], share: number): number =>
  figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1];

export function median(figures: number[]): number {
  const sorted = figures.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
