import { isTimed, modeOf } from '../../catalogue/catalogue.ts';
import { startingBoardOf } from '../../catalogue/variant.ts';
import type { Game } from '../../engine/game.ts';
import { makePlayAddress, routeOf } from '../../formats/links/address.ts';
import { isUnfinishedRace } from '../../formats/stored/record.ts';
import type { LabelledReplay } from '../../formats/stored/replay.ts';

/** The same game on the same pieces, with this replay as its ghost. Null for a match. */
export function raceAddress(replay: LabelledReplay, ending: Game, ghost: string): string | null {
  const { variant, setup } = replay;
  const mode = modeOf(variant);
  if (mode.isUnlisted) return null;
  const { tick, score, outcome } = ending.players[variant.seat];
  const hasResult = mode.ranking !== undefined && !isUnfinishedRace({ variant, outcome });
  const beat = hasResult ? (isTimed(mode) ? tick : score) : null;
  const board = startingBoardOf(replay);
  return makePlayAddress(routeOf({ variant, seed: setup.seed, board, challenge: { beat, ghost } }));
}
