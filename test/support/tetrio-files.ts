// Small files in TETR.IO's formats.
import { findPath } from '../../src/bots/paths.ts';
import { situationOf } from '../../src/bots/situation.ts';
import { think } from '../../src/bots/think.ts';
import { emptyBoard } from '../../src/engine/board.ts';
import { act, startGame } from '../../src/engine/game.ts';
import { sequenceOf } from '../../src/tetrio/sequence.ts';

/** Its first bag is J Z S I T O L. */
export const SEED = 1532151903;

export const LEAGUE_OPTIONS = {
  seed: SEED,
  hasgarbage: true,
  allow180: true,
  nolockout: true,
  spinbonuses: 'all-mini+',
  b2bcharging: true,
  b2bcharge_base: 3,
  allclear_garbage: 5,
  allclear_b2b: 1,
  garbagespecialbonus: true,
  handling: { das: 5.5, arr: 0, dcd: 0, sdf: 20, safelock: false },
};

export const key = (type: 'keydown' | 'keyup', name: string, time: number) => ({
  frame: Math.floor(time),
  type,
  data: { key: name, subframe: Math.round(10 * (time % 1)) / 10 },
});

/** Each key is down for one frame, and up for the next. */
export const taps = (names: string[], from = 0) =>
  names.flatMap((name, at) => [
    key('keydown', name, from + 2 * at),
    key('keyup', name, from + 2 * at + 1),
  ]);

/** An attack that arrives at `frame`, and is confirmed at once. */
export const attack = (frame: number, amt: number, iid = 1, ackiid = 0) =>
  ['interaction', 'interaction_confirm'].map((type) => ({
    frame,
    type: 'ige',
    data: { type, data: { type: 'garbage', amt, iid, ackiid } },
  }));

export function gameOf(
  events: { frame: number }[],
  { pieces, lines = 0, attack = 0, ending = 'topout', options = {} },
) {
  const stats = { piecesplaced: pieces, lines, garbage: { attack } };
  return {
    frames: (events.at(-1)?.frame ?? 0) + 1,
    events,
    options: { ...LEAGUE_OPTIONS, ...options },
    results: { stats, gameoverreason: ending },
  };
}

const KEYS = {
  left: 'moveLeft',
  right: 'moveRight',
  down: 'softDrop',
  drop: 'hardDrop',
  cw: 'rotateCW',
  ccw: 'rotateCCW',
  half: 'rotate180',
  hold: 'hold',
};

/**
 * A bot plays under the engine's League rules, so the totals owe nothing to the code that reads the
 * file. With no gravity, a tap of soft drop is one row.
 */
export function botGame(count: number, { seed = SEED, ending = 'winner', options = {} } = {}) {
  const queue = sequenceOf({ seed, bagtype: '7-bag', no_szo: false }, count + 10);
  const board = { ...emptyBoard('lines'), queue };
  const seat = { game: 'lines', preset: 'league', overrides: { falls: false }, board } as const;
  const game = startGame({ seed: 1, end: { kind: 'none' }, seats: [seat] });
  // A piece enters two rows higher than in the engine.
  const entering = ['softDrop', 'softDrop'];
  const names: string[] = [];
  const [player] = game.players;
  while (player.pieces < count && !player.outcome) {
    const [{ placement }] = think(situationOf(game, 0), { fields: 300, depth: 2 });
    names.push(...entering);
    for (const action of findPath(game, 0, placement) ?? ['drop' as const]) {
      act(game, 0, action);
      names.push(KEYS[action], ...(action === 'hold' ? entering : []));
    }
  }
  const { pieces, counts, attack, field } = player;
  const totals = { pieces, lines: counts.lines, attack, ending };
  return { ...gameOf(taps(names), { ...totals, options: { seed, g: 0, ...options } }), field };
}

/** Eight rows rise at its second lock, and nine pieces in the middle then reach the top. */
export const buriedGame = () =>
  gameOf([...attack(0, 8), ...taps(['hardDrop'], 2), ...taps(Array(8).fill('hardDrop'), 30)], {
    pieces: 9,
  });

const TS = '2026-03-01T12:00:00.000Z';

/** Each round has each player's game under their name. */
export const matchFile = (...rounds: Record<string, object>[]): string =>
  JSON.stringify({
    version: 1,
    gamemode: 'league',
    ts: TS,
    replay: {
      rounds: rounds.map((round) =>
        Object.entries(round).map(([id, replay]) => ({ id, username: id, replay })),
      ),
    },
  });

export const soloFile = (replay: object, gamemode = '40l'): string =>
  JSON.stringify({ version: 1, gamemode, ts: TS, users: [{ username: 'aki' }], replay });

export const CONFIG = {
  controls: {
    style: 'custom',
    custom: { moveLeft: ['KEYJ'], moveRight: ['KEYL'], hold: ['KEYU', 'TAB'], exit: [] },
  },
  handling: { das: 5.5, arr: 0, dcd: 1, sdf: 41, safelock: false, cancel: true },
};
