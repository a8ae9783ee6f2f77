import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { FormatError } from '../problem.ts';

/** A thousand hours. */
export const MAX_TICKS = 1000 * 3600 * TICKS_PER_SECOND;

/** Checks anything, and gives a `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

export const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const CountSchema = whole(0, Number.MAX_SAFE_INTEGER);

export const damaged = (where: string) => new FormatError({ code: 'damaged', where });

/** Turns a value of one version into one of the next. The value has not been checked yet. */
type Migration = (old: Record<string, unknown>) => Record<string, unknown>;

const VersionSchema = v.object({ version: whole(1, Number.MAX_SAFE_INTEGER) });

function checked<T>(schema: Schema<T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw damaged(v.getDotPath(result.issues[0]) ?? '');
  return result.output;
}

/**
 * A format that is kept for good. The first migration leads from version 1 to 2, and so on, so
 * adding one raises the version. Add one, even if it changes nothing, whenever an earlier release
 * would refuse or misread what is now written (a new mode, say): it then leaves the value alone.
 */
export function storedFormat<T extends object>(schema: Schema<T>, migrations: Migration[]) {
  const latest = migrations.length + 1;
  return {
    make: (value: T) => ({ version: latest, ...value }),
    parse(stored: unknown): T {
      const { version } = checked(VersionSchema, stored);
      if (version > latest) throw new FormatError({ code: 'newerVersion' });
      const migrated = migrations
        .slice(version - 1)
        .reduce((value, migrate) => migrate(value), stored as Record<string, unknown>);
      return checked(schema, migrated);
    },
  };
}
