import { MATCH_MODE, matchOptionsFor } from '../../../catalogue/catalogue.ts';
import { evenRival, rivalOfRating } from '../../../catalogue/even-match.ts';
import { optionsFor } from '../../../catalogue/options.ts';
import type { Rival } from '../../../catalogue/variant.ts';
import type { GameName } from '../../../engine/setup.ts';
import { makePlayAddress } from '../../../formats/links/address.ts';
import type { Player } from '../../../formats/online/players.ts';
import { RATED_TERMS, roundsOf } from '../../../formats/online/terms.ts';
import { orUnread } from '../../../storage/errors.ts';
import { listMatches } from '../../../storage/records/records.ts';

/** By the player's rating, or before they have one by their matches against bots. */
export async function pickBot(game: GameName, player?: Player | null): Promise<Rival> {
  const rating = player?.ratings[game];
  if (rating?.matches) return rivalOfRating(game, rating.rating);
  return evenRival((await orUnread(listMatches())) ?? [], game, game);
}

/** A match against it under the rules of a rated one. */
export function addressOfBot(rival: Rival): string {
  const { game } = rival;
  const terms = { rules: RATED_TERMS.rules, to: roundsOf(RATED_TERMS, 2) };
  const options = optionsFor(matchOptionsFor(MATCH_MODE, [game]), terms);
  return makePlayAddress({ game, mode: MATCH_MODE, options, rival, challenge: null });
}
