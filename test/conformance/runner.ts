import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';

/** Runs one case of a vector file in `folder`, and throws if it fails. */
export type Runner = (vector: unknown, folder: string) => void | Promise<void>;

export function defineRunner<Schema extends v.GenericSchema>(
  schema: Schema,
  check: (vector: v.InferOutput<Schema>, folder: string) => void | Promise<void>,
): Runner {
  return (vector, folder) => {
    const { success, output, issues } = v.safeParse(schema, vector);
    if (success) return check(output, folder);
    const [issue] = issues;
    throw new Error(`malformed case (${v.getDotPath(issue) ?? 'as a whole'}): ${issue.message}`);
  };
}

export function expectSame(what: string, actual: unknown, expected: unknown): void {
  if (isDeepStrictEqual(actual, expected)) return;
  throw new Error(`${what}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`);
}

/** Board text, whose rows each match `row`. */
export const boardText = (row: RegExp) => v.array(v.pipe(v.string(), v.regex(row)));
