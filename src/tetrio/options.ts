// The options of a game, under the names that the files give them. A file leaves out whatever has its default.
import * as v from 'valibot';
import { excerpt, FormatError } from '../formats/problem.ts';
import { checked, whole } from '../formats/stored/schema.ts';
import { BAG_NAMES } from './sequence.ts';
import { SPIN_RULES } from './spin.ts';

const MOST = 1_000_000;

const flag = (usual: boolean) => v.nullish(v.boolean(), usual);
const count = (usual: number, max = MOST) => v.nullish(whole(0, max), usual);
const amount = (usual: number, max = MOST) =>
  v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(max)), usual);

/** Enough of any value to recognise it by in a message. */
export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? excerpt(String(value))
    : '…';

const unplayable = (name: string, value: unknown) =>
  new FormatError({ code: 'unplayableRule', name, text: textOf(value) });

/** Any other value is a rule that cannot be played here. */
const among = <const Name extends string>(option: string, names: readonly Name[], usual: Name) =>
  v.pipe(
    v.nullish(v.string(), usual),
    v.transform((text) => {
      const name = names.find((each) => each === text);
      if (name === undefined) throw unplayable(option, text);
      return name;
    }),
  );

/** The `sdf` of a soft drop that takes no time. */
export const INSTANT_SDF = 41;

/** Times are in frames. */
const HandlingSchema = v.object({
  das: amount(10),
  arr: amount(2),
  /** How long a held direction waits after a turn or a new piece, if it was against a wall. */
  dcd: amount(0),
  sdf: amount(6),
  /** Whether a hard drop is ignored just after a piece has locked by itself. */
  safelock: flag(false),
  /** Whether letting one direction go makes the other charge again. */
  cancel: flag(false),
  /** Whether an instant soft drop comes before each sideways step. */
  may20g: flag(true),
  /** With `hold`, a turn or a hold whose key is down as a piece appears applies to it. */
  irs: v.nullish(v.string(), 'tap'),
  ihs: v.nullish(v.string(), 'tap'),
});

export type Handling = v.InferOutput<typeof HandlingSchema>;

const OptionsSchema = v.object({
  seed: whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  handling: v.nullish(HandlingSchema, {}),
  room_handling: flag(false),
  room_handling_das: amount(10),
  room_handling_arr: amount(2),
  room_handling_sdf: amount(6),

  objective_type: among('objective_type', ['none', 'lines', 'timed'], 'none'),
  objective_count: count(0),
  /** In milliseconds. */
  objective_time: amount(0, 100 * MOST),

  bagtype: among('bagtype', BAG_NAMES, '7-bag'),
  no_szo: flag(false),
  nextcount: count(5),
  display_hold: flag(true),
  kickset: among('kickset', ['SRS+', 'SRS'], 'SRS+'),
  allow180: flag(false),
  allow_harddrop: flag(true),
  spinbonuses: among('spinbonuses', SPIN_RULES, 'T-spins'),
  clutch: flag(true),
  nolockout: flag(false),

  /** Rows a frame. Each `increase` is for a second, from the frame that its `margin` gives. */
  g: amount(0.02),
  gincrease: amount(0),
  gmargin: amount(0),
  gravitymay20g: flag(true),
  locktime: amount(30),
  lockresets: amount(15),
  infinite_movement: flag(false),
  levels: flag(false),
  startinglevel: v.nullish(whole(1, 99), 1),
  levelspeed: amount(1),
  levelstatic: flag(false),
  levelstaticspeed: amount(10),
  levelgbase: amount(0.8),
  levelgspeed: amount(0.007),

  hasgarbage: flag(false),
  combotable: among(
    'combotable',
    ['multiplier', 'classic guideline', 'modern guideline', 'none'],
    'multiplier',
  ),
  b2bchaining: flag(false),
  b2bcharging: flag(false),
  b2bcharge_at: amount(4),
  b2bcharge_base: amount(0, 100),
  allclears: flag(true),
  allclear_garbage: amount(10, 100),
  allclear_b2b: count(0, 100),
  garbagespecialbonus: flag(false),
  garbagemultiplier: amount(1, 100),
  garbageincrease: amount(0, 100),
  garbagemargin: amount(0),
  roundmode: among('roundmode', ['down', 'rng'], 'down'),
  openerphase: amount(0),
  passthrough: among('passthrough', ['zero', 'consistent', 'limited'], 'zero'),

  garbagespeed: amount(20),
  garbagecap: amount(8),
  garbagecapincrease: amount(0),
  garbagecapmargin: amount(0),
  garbagecapmax: amount(40),
  garbageabsolutecap: count(0),
  /** The chance of a new hole after each attack, and before each of its rows. */
  messiness_change: amount(1),
  messiness_inner: amount(0),
  messiness_nosame: flag(false),
});

export type Options = v.InferOutput<typeof OptionsSchema>;

/** Rules that can be played only at these values, which are their defaults. */
const FIXED: Record<string, unknown> = {
  boardwidth: 10,
  boardheight: 20,
  map: '',
  survivalmode: 'none',
  are: 0,
  lineclear_are: 0,
  stock: 0,
  infinite_hold: false,
  masterlevels: false,
  inverted: false,
  usebombs: false,
  garbageentry: 'instant',
  garbageblocking: 'combo blocking',
  garbageholesize: 1,
  garbagephase: 0,
  garbagequeue: false,
  garbageattackcap: 0,
  receivemultiplier: 1,
  cancelmultiplier: 1,
  messiness_timeout: 0,
  messiness_center: false,
};

type Raw = Record<string, unknown>;

/** Files of 2022 and 2023 spell some options differently. */
function withPresentNames(raw: Raw): Raw {
  const objective = Object(raw.objective) as Raw;
  return {
    ...raw,
    bagtype: typeof raw.bagtype === 'string' ? raw.bagtype.replace(/^(\d+)bag$/, '$1-bag') : null,
    levelgbase: raw.levelgbase ?? raw.gbase,
    levelgspeed: raw.levelgspeed ?? raw.gspeed,
    infinite_movement: raw.infinite_movement ?? raw.infinitemovement,
    objective_type: objective.type ?? raw.objective_type,
    objective_count: objective.count ?? raw.objective_count,
    objective_time: objective.time ?? raw.objective_time,
  };
}

/** Throws a FormatError that names the first rule which cannot be played. */
export function parseOptions(raw: Raw): Options {
  for (const [name, usual] of Object.entries(FIXED)) {
    const value = raw[name] ?? usual;
    if (value !== usual) throw unplayable(name, value);
  }
  const options = checked(OptionsSchema, withPresentNames(raw), 'options');
  if (!options.room_handling) return options;
  const { room_handling_das: das, room_handling_arr: arr, room_handling_sdf: sdf } = options;
  return { ...options, handling: { ...options.handling, das, arr, sdf } };
}
