import { keyOfBlocks } from '../../src/engine/field.ts';
import { playOut } from '../../src/engine/history/replay.ts';
import { resultOf } from './sample-replays.ts';

/** Where each seat stands, in terms that stay put when the state's shape changes. */
export const standingOf = (game) => ({
  wins: game.match ? [...game.match.wins] : null,
  seats: game.players.map((_, seat) => resultOf(game, seat)),
});

/** How a replay ends, with a checksum of every lock, clear, link and rise of each seat. */
export function outlineOf(replay) {
  const checksums = [];
  const game = playOut(replay, (event, seat) => {
    if (!['lock', 'clear', 'link', 'rise'].includes(event.type)) return;
    const facts = [event.type, keyOfBlocks(event.blocks ?? []), event.rows, event.points];
    for (const letter of [...facts, event.link?.points].join()) {
      checksums[seat] = (Math.imul(checksums[seat] ?? 0, 31) + letter.charCodeAt(0)) | 0;
    }
  });
  return { ...standingOf(game), checksums };
}
