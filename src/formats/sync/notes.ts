// What devices tell each other about sync itself. Each note is a change under `sync:KIND/NAME`, which
// is merged like any other, and is in no backup. A later release adds kinds and fields, and alters none.
import * as v from 'valibot';

export const NOTE_PREFIX = 'sync:';
export const MAX_DEVICE_NAME_LENGTH = 40;

export const NOTES = {
  /** By its public key. */
  device: v.object({ name: v.string() }),
  /** By its public key: a device that is no longer one of them, whatever its own note says. */
  removed: v.object({}),
  /** By its digest: somebody else's forwarding from a former vault, which some devices may have followed. */
  split: v.object({ isSeen: v.boolean() }),
  /** A vault that the devices have left. It is closed again if the server goes back to when it was open. */
  former: v.object({ token: v.string(), forwarding: v.string() }),
  /** A player's secret keys in base64, the one in use last, and the server's receipt for each change of key. */
  player: v.object({
    keys: v.pipe(v.array(v.string()), v.minLength(1)),
    receipts: v.array(v.string()),
  }),
  /** A key of each player that was not kept. There is one such note, so two answers cannot drop both. */
  choice: v.object({ dropped: v.array(v.string()) }),
  /** Whether the player has said that they have the recovery code. */
  code: v.object({ isKept: v.boolean() }),
  /** By device: the names of the changes that reached it altered. Whoever has one sends it again. */
  wanted: v.object({ names: v.array(v.string()) }),
};

export type NoteKind = keyof typeof NOTES;
export type Note<Kind extends NoteKind> = v.InferOutput<(typeof NOTES)[Kind]>;
