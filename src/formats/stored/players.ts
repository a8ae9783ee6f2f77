import * as v from 'valibot';
import { CHAINS_MODES, ROW_TICKS, USUAL_SIZE } from '../../engine/chains/modes.ts';
import { fits as pairFits } from '../../engine/chains/pair.ts';
import { PHASES, type ChainsPlayer } from '../../engine/chains/player.ts';
import { PHASE_TICKS } from '../../engine/chains/stack.ts';
import { LOGIC } from '../../engine/logic.ts';
import { fullRows } from '../../engine/lines/lock.ts';
import { LINES_MODES } from '../../engine/lines/modes.ts';
import { fits as pieceFits, KINDS } from '../../engine/lines/piece.ts';
import { FIELD_HEIGHT, systemOf, WIDTH, type LinesPlayer } from '../../engine/lines/player.ts';
import { MAX_SEED } from '../../engine/random.ts';
import { OUTCOMES, type Player } from '../../engine/well.ts';
import type { GameName, Setup } from '../../engine/setup.ts';
import { CountSchema, whole, type Schema } from './schema.ts';
import { arePieces, areRows } from './setup.ts';

interface PlayerFormat<P extends Player = Player> {
  schema: Schema<P>;
  /** Whether the fields agree with each other and with the setup, as the rules take for granted. */
  isSound(player: P, setup: Setup): boolean;
}

export const counts = <const K extends string>(...names: K[]) =>
  v.entriesFromList(names, CountSchema);

const KindSchema = v.picklist(KINDS);
export const RandomSchema = v.object({ state: whole(0, MAX_SEED) });
// A pivot may lie outside the field.
const PLACE = { x: whole(-4, 99), y: whole(-4, 99), facing: whole(0, 3) };
const COMMON = {
  field: v.array(v.string()),
  outcome: v.nullable(v.picklist(OUTCOMES)),
  ...counts('score', 'pieces', 'level', 'wait'),
};

const hasField = ({ game, field }: Player, width: number, height: number) =>
  field.length === height && areRows(LOGIC[game], field, width);

const lines: PlayerFormat<LinesPlayer> = {
  schema: v.object({
    ...COMMON,
    game: v.literal('lines'),
    queue: v.array(KindSchema),
    piece: v.nullable(
      v.object({
        ...PLACE,
        kind: KindSchema,
        spin: v.picklist(['none', 'mini', 'full']),
        hasTouched: v.boolean(),
        ...counts('gravity', 'lowest', 'restTicks', 'resetsUsed'),
      }),
    ),
    hold: v.nullable(KindSchema),
    holdSpent: v.boolean(),
    clearedRows: v.array(whole(0, FIELD_HEIGHT - 1)),
    lastClearWasDifficult: v.boolean(),
    pieceRandom: RandomSchema,
    garbageRandom: RandomSchema,
    lastHole: whole(0, WIDTH - 1),
    ...counts('streak', 'garbageDealt'),
    counts: v.object(counts('lines', 'quads', 'spins', 'combo', 'allClears')),
  }),
  isSound(player, setup) {
    const { field, piece, level, wait } = player;
    const mode = LINES_MODES[setup.mode];
    return (
      hasField(player, WIDTH, FIELD_HEIGHT) &&
      (setup.board !== undefined || fullRows(field).length === 0) &&
      level >= (mode.classic ? 0 : 1) &&
      wait <= (mode.entryTicks ?? 0) + (mode.clearTicks ?? 0) &&
      player.garbageDealt <= (mode.dig?.total ?? Infinity) &&
      (!piece || pieceFits(systemOf(mode), field, piece))
    );
  },
};

const chains: PlayerFormat<ChainsPlayer> = {
  schema: v.object({
    ...COMMON,
    game: v.literal('chains'),
    level: whole(1, ROW_TICKS.length),
    queue: v.array(v.string()),
    piece: v.nullable(
      v.object({
        ...PLACE,
        colours: v.string(),
        ...counts('gravity', 'restTicks', 'touchDowns', 'armedTicks'),
      }),
    ),
    phase: v.picklist(PHASES),
    ...counts('links', 'dealt'),
    counts: v.object(counts('chain', 'popped', 'allClears')),
  }),
  isSound(player, setup) {
    const { field, piece, queue, wait, phase } = player;
    const { width, height } = setup.board ?? CHAINS_MODES[setup.mode].size ?? USUAL_SIZE;
    return (
      hasField(player, width, height + LOGIC.chains.rowsAbove) &&
      arePieces(LOGIC.chains, piece ? [piece.colours, ...queue] : queue) &&
      wait <= PHASE_TICKS[phase] &&
      (!piece || pairFits(field, piece))
    );
  },
};

export const PLAYER_FORMATS: Record<GameName, PlayerFormat> = { lines, chains };
