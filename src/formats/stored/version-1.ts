// Migrations from version 1, in which a setup named a mode in place of its rules, one clock served
// both seats, and both wrote to one log.
import * as v from 'valibot';
import { makeSetup, type Labelled } from '../../catalogue/variant.ts';
import { FormatError } from '../problem.ts';
import { BoardSchema, GoalSchema } from './board.ts';
import { checked, counts, CountSchema, SeedSchema, whole, type Migration } from './schema.ts';
import { VariantSchema } from './variant.ts';

/** The stillness after a round, and then before the next, as version 1 counted them. */
const RESULT_TICKS = 120;
const READY_TICKS = 90;

const ADDED_TO_GARBAGE = {
  inFlight: [],
  received: 0,
  separate: [],
  sent: [],
  cancelled: 0,
  pieces: 0,
};

const OldSetupSchema = v.looseObject({
  seed: SeedSchema,
  board: v.optional(BoardSchema),
  goal: v.optional(GoalSchema),
});

const OldMatchSchema = v.object({
  ...counts('round', 'clock', 'interval'),
  wins: v.unknown(),
  sides: v.array(v.looseObject({})),
});

const OldGameSchema = v.object({
  tick: CountSchema,
  outcome: v.nullable(v.string()),
  players: v.array(v.looseObject({ outcome: v.unknown() })),
  match: v.optional(OldMatchSchema),
});

/** Version 1 numbered its rules, and only the first were ever released. */
function checkRules(rules: unknown, where: string): void {
  const version = checked(whole(1, Number.MAX_SAFE_INTEGER), rules, where);
  if (version > 1) throw new FormatError({ code: 'newerVersion' });
}

/** The catalogue says what the mode meant. The fixtures of version 1 fail if that ever changes. */
function upgradeSetup(old: unknown, where: string): Labelled {
  const { seed, board, goal, ...chosen } = checked(OldSetupSchema, old, where);
  const variant = checked(VariantSchema, { ...chosen, seat: 0 }, where);
  const setup = makeSetup(variant, { seed, board, goal });
  if (!variant.rival) return { variant, setup };
  // Its matches had no other preset.
  const seats = setup.seats.map((seat) => ({ ...seat, preset: 'standard' }));
  return { variant, setup: { ...setup, seats, instantAttacks: true } };
}

/** `interval` counted down through the result and then the wait for the next round. */
function upgradeMatch(
  { tick, outcome, players }: v.InferOutput<typeof OldGameSchema>,
  { round, wins, clock, interval, sides }: v.InferOutput<typeof OldMatchSchema>,
) {
  const sinceEnd = outcome ? 0 : RESULT_TICKS + READY_TICKS - interval;
  const endTick = sinceEnd < RESULT_TICKS ? tick - sinceEnd : null;
  return {
    round,
    wins,
    startTick: (endTick ?? tick + interval) - clock,
    endTick,
    topOuts: players.map((player) => (player.outcome ? endTick : null)),
    garbage: sides.map((side) => ({ ...structuredClone(ADDED_TO_GARBAGE), ...side })),
  };
}

/** Version 1 counted neither attack nor back-to-backs, so those counts begin here. */
function upgradePlayer(
  { lastClearWasDifficult, ...player }: Record<string, unknown>,
  tick: number,
) {
  const added =
    player.game === 'lines'
      ? { difficultClears: Number(lastClearWasDifficult), extraGravity: 0 }
      : { garbageDealt: 0, garbageDue: 0 };
  return { ...player, ...added, tick, attack: 0 };
}

/** The one log is the shared one, which `splitSharedLog` divides. */
export const upgradeSave: Migration = ({ order, run, game, logs }) => {
  const { rules, setup: oldSetup } = checked(v.looseObject({}), game, 'game');
  checkRules(rules, 'game.rules');
  const { variant, setup } = upgradeSetup(oldSetup, 'game.setup');
  const old = checked(OldGameSchema, game, 'game');
  const players = old.players.map((player) => upgradePlayer(player, old.tick));
  const snapshot = { setup, players, ...(old.match && { match: upgradeMatch(old, old.match) }) };
  return { order, variant, run, game: snapshot, logs };
};

export const upgradeRecord: Migration = (old) => ({ ...old, ...upgradeSetup(old.setup, 'setup') });

/** The one log is the shared one, which `splitSharedLog` divides. */
export const upgradeReplay: Migration = ({ rules, setup, ticks, log }) => {
  checkRules(rules, 'rules');
  return {
    ...upgradeSetup(setup, 'setup'),
    ticks,
    logs: [checked(v.instance(Uint8Array), log, 'log')],
  };
};
