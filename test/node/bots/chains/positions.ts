import fc from 'fast-check';
import { STANDARD_CHAINS } from '../../../../src/engine/chains/presets.ts';
import { resolve } from '../../../../src/engine/chains/resolve.ts';
import { makeField } from '../../../../src/engine/field.ts';
import { words } from '../../../support/play.ts';

export const fieldOf = (text) => makeField(6, 13, words(text));

export const situation = (field, pieces, { colours = 4, ...more } = {}) => ({
  rules: { ...STANDARD_CHAINS, colours },
  field,
  pieces,
  hold: null,
  canHold: false,
  streak: 0,
  difficultClears: 0,
  match: null,
  ...more,
});

/** Fields without gaps, from these cells, whose columns have these heights. */
export const stacks = (cells, height) =>
  fc
    .array(
      height.chain((length) =>
        fc.array(fc.constantFrom(...cells), { minLength: length, maxLength: length }),
      ),
      { minLength: 6, maxLength: 6 },
    )
    .map((columns) =>
      Array.from({ length: 13 }, (_, y) => columns.map((column) => column[y] ?? '.').join('')),
    );

/** Fields in which a pair can appear. Half are near the top, where the way is hard. */
export const stillFields = fc
  .oneof(
    stacks('RGBYPO', fc.integer({ min: 0, max: 13 })),
    stacks('RGBYPOO', fc.integer({ min: 10, max: 13 })),
  )
  .map((field) => resolve(field).field)
  .filter((field) => field[11][2] === '.');

const colour = fc.constantFrom(...'RGBYP');
export const pairs = fc.tuple(colour, colour).map((both) => both.join(''));
