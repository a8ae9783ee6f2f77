import * as v from 'valibot';
import { MAX_SEED } from '../../engine/random.ts';
import { MAX_SEATS } from '../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { checkLimit, damaged, FormatError, unsupported } from '../problem.ts';

/** A thousand hours. */
export const MAX_TICKS = 1000 * 3600 * TICKS_PER_SECOND;

/** Checks anything, and gives a `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

export const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const CountSchema = whole(0, Number.MAX_SAFE_INTEGER);

/** Up to the last moment that a `Date` can hold. */
export const DateSchema = whole(0, 8.64e15);

export const SeedSchema = whole(0, MAX_SEED);
export const counts = <const K extends string>(...names: K[]) =>
  v.entriesFromList(names, CountSchema);

export const bySeat = <T>(schema: Schema<T>) =>
  v.pipe(v.array(schema), v.minLength(2), v.maxLength(MAX_SEATS));

export const SeatSchema = whole(0, MAX_SEATS - 1);

export const TicksSchema = v.pipe(
  CountSchema,
  v.transform((ticks) => {
    checkLimit('ticks', ticks, MAX_TICKS);
    return ticks;
  }),
);

/** One of these names. A later release may have more, so another name is unsupported, not damaged. */
export const known = <const Name extends string>(names: readonly Name[]): Schema<Name> =>
  v.pipe(
    v.string(),
    v.transform((text) => {
      const name = names.find((each) => each === text);
      if (name === undefined) throw unsupported(text);
      return name;
    }),
  );

/**
 * An object with exactly the fields of `T`. The type check fails if one is left out here, and a
 * stored field that is not listed makes the value unsupported, so no field is ever dropped.
 */
export const exactly = <T>(entries: { [Key in keyof T]-?: Schema<T[Key]> }) =>
  v.strictObject(entries as v.ObjectEntries) as unknown as Schema<T>;

/** An object that is read by the schema that its field `key` names. */
export const oneOf = <T>(key: string, schemas: Record<string, Schema<T>>): Schema<T> =>
  v.lazy((input) => {
    const name = (Object(input) as Record<string, unknown>)[key];
    if (typeof name !== 'string') return v.never();
    if (!Object.hasOwn(schemas, name)) throw unsupported(name);
    return schemas[name];
  });

/** Throws a FormatError for the first thing that is wrong. `where` is the path to `value`. */
export function checked<T>(schema: Schema<T>, value: unknown, where = ''): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const isUnknownField = issue.type === 'strict_object' && issue.expected === 'never';
  if (isUnknownField) throw unsupported(String(issue.input));
  throw damaged([where, v.getDotPath(issue)].filter(Boolean).join('.'));
}

/** Turns a value of one version into one of the next. The value has not been checked yet. */
export type Migration = (old: Record<string, unknown>) => Record<string, unknown>;

/** For a version that changed nothing in the value itself. */
export const unchanged: Migration = (old) => old;

const VersionSchema = v.object({ version: whole(1, Number.MAX_SAFE_INTEGER) });

export const versionOf = (stored: unknown): number => checked(VersionSchema, stored).version;

/**
 * A format that is kept for good. The first migration leads from version 1 to 2, and so on, so
 * adding one raises the version. Only a change of layout needs one: a new mode, preset or option
 * does not, since an earlier release finds those unsupported and leaves the value alone.
 */
export function storedFormat<T extends object>(schema: Schema<T>, migrations: Migration[]) {
  const latest = migrations.length + 1;
  return {
    make: (value: T) => ({ version: latest, ...value }),
    parse(stored: unknown): T {
      const version = versionOf(stored);
      if (version > latest) throw new FormatError({ code: 'newerVersion' });
      const value = { ...(stored as Record<string, unknown>) };
      delete value.version;
      const migrated = migrations.slice(version - 1).reduce((old, migrate) => migrate(old), value);
      return checked(schema, migrated);
    },
  };
}
