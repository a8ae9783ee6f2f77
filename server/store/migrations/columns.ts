// Released migrations use these, so they never change either.
import type { ColumnDefinitionBuilder as Column } from 'kysely';

export const REAL = 'double precision';
export const needed = (column: Column) => column.notNull();
export const key = (column: Column) => column.notNull().primaryKey();
export const unique = (column: Column) => column.notNull().unique();
export const goesWith = (target: string) => (column: Column) =>
  column.notNull().references(target).onDelete('cascade');
