import * as v from 'valibot';
import { BUTTONS, MOST_CHANGES, type Buttons } from '../../engine/buttons.ts';
import { fits as pairFits } from '../../engine/chains/pair.ts';
import { PHASES, type ChainsPlayer, type FallingPair } from '../../engine/chains/player.ts';
import type { ChainsRules } from '../../engine/chains/rules.ts';
import { RUSH_LINKS } from '../../engine/chains/rush.ts';
import { makeField } from '../../engine/field.ts';
import { rowsToClear } from '../../engine/lines/lock.ts';
import { fits as pieceFits, KINDS, SPINS } from '../../engine/lines/piece.ts';
import type { Counters, FallingPiece, LinesPlayer } from '../../engine/lines/player.ts';
import type { PieceRandom } from '../../engine/lines/randomiser.ts';
import { systemOf } from '../../engine/lines/rotation.ts';
import type { LinesRules } from '../../engine/lines/rules.ts';
import { MOST_EXTRA_TICKS } from '../../engine/lines/timing/console.ts';
import { rulesOf } from '../../engine/rule-set.ts';
import type { Board, EndRule, GameName, SeatSetup } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { OUTCOMES, type Player } from '../../engine/well.ts';
import { arePieces, areRows } from './board.ts';
import { LEVELLING_ENTRIES } from './figures.ts';
import { GarbageSchema, RandomSchema } from './garbage.ts';
import { counts, CountSchema, exactly, oneOf, SeedSchema, TicksSchema, whole } from './schema.ts';

const KindSchema = v.picklist(KINDS);
// A pivot may lie outside the field.
const PLACE = { x: whole(-4, 99), y: whole(-4, 99), facing: whole(0, 3) };
const buttonsUpTo = (most: number) => v.pipe(v.array(v.picklist(BUTTONS)), v.maxLength(most));
const COMMON = {
  tick: TicksSchema,
  field: v.array(v.string()),
  outcome: v.nullable(v.picklist(OUTCOMES)),
  ...counts('score', 'pieces', 'attack', 'level', 'wait'),
  isAway: v.optional(v.literal(true)),
  garbage: v.optional(GarbageSchema),
  buttons: v.optional(
    exactly<Buttons>({
      held: buttonsUpTo(BUTTONS.length),
      // A release is never refused.
      changes: buttonsUpTo(MOST_CHANGES + BUTTONS.length),
    }),
  ),
  ...LEVELLING_ENTRIES,
  rush: v.optional(
    v.strictObject({ links: whole(RUSH_LINKS.min, RUSH_LINKS.max), extraTicks: CountSchema }),
  ),
};

const LinesPlayerSchema = exactly<LinesPlayer>({
  ...COMMON,
  game: v.literal('lines'),
  queue: v.array(KindSchema),
  piece: v.nullable(
    exactly<FallingPiece>({
      ...PLACE,
      kind: KindSchema,
      spin: v.picklist(SPINS),
      hasTouched: v.boolean(),
      ...counts('gravity', 'lowest', 'restTicks', 'resetsUsed'),
    }),
  ),
  hold: v.nullable(KindSchema),
  holdSpent: v.boolean(),
  clearedRows: v.array(CountSchema),
  pieceRandom: exactly<PieceRandom>({
    state: SeedSchema,
    history: v.optional(v.array(KindSchema)),
  }),
  counters: v.optional(
    exactly<Counters>({ ...counts('das', 'soft', 'push', 'hang'), side: whole(-1, 1) }),
  ),
  garbageRandom: RandomSchema,
  ...counts('streak', 'difficultClears', 'extraGravity', 'garbageDealt', 'lastHole'),
  counts: v.strictObject(counts('lines', 'quads', 'spins', 'combo', 'allClears')),
});

const ChainsPlayerSchema = exactly<ChainsPlayer>({
  ...COMMON,
  game: v.literal('chains'),
  queue: v.array(v.string()),
  piece: v.nullable(
    exactly<FallingPair>({
      ...PLACE,
      colours: v.string(),
      ...counts('gravity', 'restTicks', 'touchDowns', 'armedTicks'),
    }),
  ),
  phase: v.picklist(PHASES),
  remainder: v.optional(CountSchema),
  pops: v.optional(v.array(v.array(v.string()))),
  ...counts('links', 'dealt', 'garbageDealt', 'garbageDue'),
  counts: v.strictObject(counts('chain', 'popped', 'allClears')),
});

export const PlayerSchema = oneOf<Player>('game', {
  lines: LinesPlayerSchema,
  chains: ChainsPlayerSchema,
} satisfies Record<GameName, unknown>);

const hasField = ({ game, field }: Player, width: number, height: number) =>
  field.length === height && areRows(game, field, width);

function isSoundLines(player: LinesPlayer, rules: LinesRules, end: EndRule, board?: Board) {
  const { field, piece, level, wait, clearedRows, lastHole } = player;
  const { width, height } = board ?? rules;
  const { kind } = rules.timing;
  // On the console, full rows stay until they have been wiped.
  const mayBeFull = board !== undefined || (kind === 'console' && !piece);
  return (
    hasField(player, width, height + SPECS.lines.rowsAbove) &&
    clearedRows.every((y) => y < field.length) &&
    lastHole < width &&
    (mayBeFull || rowsToClear(field, rules).length === 0) &&
    (player.buttons === undefined) === (kind === 'instant') &&
    level >= rules.firstLevel &&
    wait <= rules.entryTicks + rules.clearTicks + (kind === 'console' ? MOST_EXTRA_TICKS : 0) &&
    (end.kind !== 'dig' || player.garbageDealt <= end.rows) &&
    (!piece ||
      pieceFits(
        systemOf(rules),
        rules.topOut === 'overlap' ? makeField(width, field.length) : field,
        piece,
      ))
  );
}

function isSoundChains(player: ChainsPlayer, rules: ChainsRules, board?: Board) {
  const { field, piece, queue, level, wait, phase } = player;
  const { width, height } = board ?? rules;
  return (
    hasField(player, width, height + SPECS.chains.rowsAbove) &&
    arePieces('chains', piece ? [piece.colours, ...queue] : queue) &&
    !player.buttons &&
    level >= 1 &&
    wait <= rules.phaseTicks[phase] &&
    (!piece || pairFits(field, piece))
  );
}

/** Whether the fields agree with each other and with the setup, as the engine takes for granted. */
export function isSoundPlayer(player: Player, seat: SeatSetup, end: EndRule): boolean {
  const rules = rulesOf(seat);
  if (player.game !== rules.game || (end.kind === 'rush') !== (player.rush !== undefined))
    return false;
  return rules.game === 'lines'
    ? isSoundLines(player as LinesPlayer, rules, end, seat.board)
    : isSoundChains(player as ChainsPlayer, rules, seat.board);
}
