import * as v from 'valibot';
import { CUSTOM_MODE } from '../../catalogue/catalogue.ts';
import type { Variant } from '../../catalogue/variant.ts';
import { storedFormat } from './schema.ts';
import { VariantSchema } from './variant.ts';

/** Rules that a player has kept under a name. */
export interface CustomGame {
  variant: Variant;
}

export const { make: makeCustomGame, parse: parseCustomGame } = storedFormat<CustomGame>(
  v.object({
    variant: v.pipe(
      VariantSchema,
      v.check(({ mode, name }) => mode === CUSTOM_MODE && Boolean(name)),
    ),
  }),
  [],
);
