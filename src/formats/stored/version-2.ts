// Migrations from version 2, in which a match had exactly two seats.
import * as v from 'valibot';
import { FRIEND_MODE } from '../../catalogue/catalogue.ts';
import { PERSON } from '../../catalogue/variant.ts';
import { checked, whole, type Migration } from './schema.ts';

const LooseSchema = v.looseObject({});

const OldMatchSchema = v.looseObject({
  garbage: v.array(
    v.looseObject({ inFlight: v.array(LooseSchema), incoming: v.array(LooseSchema) }),
  ),
});

/** All that a seat had sent and received was with the other one. */
export const upgradeSeats: Migration = (save) => {
  const game = checked(LooseSchema, save.game, 'game');
  if (game.match === undefined) return save;
  const match = checked(OldMatchSchema, game.match, 'game.match');
  const garbage = match.garbage.map(({ received, sent, fraction = 0, ...old }, seat) => {
    const from = 1 - seat;
    const unused = { received: 0, sent: [], fraction: 0 };
    return {
      ...old,
      target: from,
      exchanges: [{ received, sent, fraction }].toSpliced(seat, 0, unused),
      inFlight: old.inFlight.map((attack) => ({ from, ...attack })),
      incoming: old.incoming.map((entry) => (entry.readyAt === null ? { ...entry, from } : entry)),
    };
  });
  return { ...save, game: { ...game, match: { ...match, garbage } } };
};

const OldFriendsSchema = v.looseObject({
  seat: whole(0, 1),
  options: LooseSchema,
  rival: v.object({ game: v.string() }),
  names: v.optional(v.array(v.string())),
});

/** For a record or a replay. A match by link had a rival, a list of names, and handicaps as options. */
export const upgradeFriends: Migration = (old) => {
  if (checked(LooseSchema, old.variant, 'variant').mode !== FRIEND_MODE) return old;
  const { rival, names, ...variant } = checked(OldFriendsSchema, old.variant, 'variant');
  const { handicap1, handicap2, ...options } = variant.options;
  const entrants = [handicap1, handicap2].map((handicap, seat) => {
    const isOwn = seat === variant.seat;
    return {
      name: names?.[seat] ?? '',
      game: isOwn ? variant.game : rival.game,
      level: PERSON,
      ...(handicap !== undefined && { handicap }),
      // Only a record says who won a match that was not played out.
      ...('outcome' in old && { place: isOwn === (old.outcome === 'finished') ? 1 : 2 }),
    };
  });
  return { ...old, variant: { ...variant, options, entrants } };
};
