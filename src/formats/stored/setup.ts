import * as v from 'valibot';
import { suitsRush } from '../../engine/chains/rush.ts';
import { PRESETS, rulesOf } from '../../engine/rule-set.ts';
import {
  isScoreMatch,
  MAX_SEATS,
  type EndRule,
  type GameName,
  type Overrides,
  type Pressure,
  type SeatSetup,
  type Setup,
} from '../../engine/setup.ts';
import { COMBO_WIDTH, SPECS } from '../../engine/specs.ts';
import { BoardSchema, GoalSchema, isSoundBoard } from './board.ts';
import { ChainsOverridesSchema, LinesOverridesSchema } from './overrides.ts';
import { exactly, known, MAX_TICKS, oneOf, SeedSchema, whole, type Schema } from './schema.ts';

const ending = <const Kind extends EndRule['kind'], Entries extends v.ObjectEntries>(
  kind: Kind,
  entries: Entries,
) => v.strictObject({ kind: v.literal(kind), ...entries });

const Length = whole(1, 1_000_000);

const EndSchema = oneOf<EndRule>('kind', {
  none: ending('none', {}),
  lines: ending('lines', { lines: Length }),
  dig: ending('dig', { rows: Length, shown: whole(1, SPECS.lines.heights.max) }),
  time: ending('time', { ticks: whole(1, MAX_TICKS) }),
  rush: ending('rush', { ticks: whole(1, MAX_TICKS) }),
  combo: ending('combo', {}),
  goal: ending('goal', { goal: GoalSchema }),
  settled: ending('settled', {}),
  move: ending('move', {}),
  rounds: ending('rounds', { wins: whole(1, 99), byScore: v.optional(v.literal(true)) }),
} satisfies Record<EndRule['kind'], unknown>);

const PressureSchema = exactly<Pressure>({
  rate: whole(0, 600),
  burst: whole(1, 40),
  mess: whole(0, 100),
  backfire: whole(0, 400),
});

const seatOf = (game: GameName, overrides: Schema<Overrides>) =>
  exactly<SeatSetup>({
    game: v.literal(game),
    preset: known(Object.keys(PRESETS[game])),
    overrides,
    board: v.optional(BoardSchema),
  });

const SeatSchema = oneOf('game', {
  lines: seatOf('lines', LinesOverridesSchema),
  chains: seatOf('chains', ChainsOverridesSchema),
} satisfies Record<GameName, unknown>);

/** Rules that read buttons have neither goals nor garbage. */
const isEndless = (end: EndRule) => end.kind === 'none' || isScoreMatch(end);

function isSoundSeat(seat: SeatSetup, end: EndRule): boolean {
  const { game, board } = seat;
  const rules = rulesOf(seat);
  if (rules.game === 'lines' && rules.startLevel < rules.firstLevel) return false;
  if (rules.game === 'lines' && rules.timing.kind !== 'instant' && !isEndless(end)) return false;
  if (end.kind === 'goal' && !SPECS[game].goalKinds.includes(end.goal.kind)) return false;
  if (end.kind === 'goal' && !board && rules.randomiser === 'none') return false;
  if (end.kind === 'combo') return !board && game === 'lines' && rules.width === COMBO_WIDTH;
  if (end.kind === 'rush') return !board && rules.game === 'chains' && suitsRush(rules);
  return !board || isSoundBoard(game, board);
}

export const SetupSchema: Schema<Setup> = v.pipe(
  exactly<Setup>({
    seed: SeedSchema,
    end: EndSchema,
    seats: v.pipe(v.array(SeatSchema), v.maxLength(MAX_SEATS)),
    pressure: v.optional(PressureSchema),
    instantAttacks: v.optional(v.literal(true)),
  }),
  v.check(
    ({ end, seats, pressure }) =>
      (!pressure || seats.length === 1) &&
      seats.length >= (end.kind === 'rounds' ? 2 : 1) &&
      seats.every((seat) => isSoundSeat(seat, end)),
  ),
);
