import * as v from 'valibot';
import { storedFormat } from './schema.ts';

/** Who this browser is at one server, which knows the player's name and all the rest. */
const PlayerKeySchema = v.object({
  /** The only server that the key is used at. */
  server: v.string(),
  /** Ed25519's secret key. */
  secret: v.pipe(
    v.instance<new () => Uint8Array>(Uint8Array),
    v.check(({ length }) => length === 32),
  ),
});
export type PlayerKey = v.InferOutput<typeof PlayerKeySchema>;

export const { make: makePlayerKey, parse: parsePlayerKey } = storedFormat(PlayerKeySchema, []);
