// What a config, or the handling in a replay, comes to in Ochimono's settings.
import * as v from 'valibot';
import { TICK_MS } from '../engine/time.ts';
import { RANGES, roundedMs, type Bindable } from '../formats/stored/settings.ts';
import { codesOf } from './key-codes.ts';
import { INSTANT_SDF, textOf } from './options.ts';
import { fieldsOf } from './recording.ts';

/** Something of the file's that the settings cannot hold. */
export type LeftOut =
  | { what: 'cancel' | 'may20g' | 'buffering' }
  /** `text` is as the file has it. */
  | { what: 'value' | 'key' | 'preset'; text: string };

export interface ImportedControls {
  /** In the units of the settings. What the file does not give is absent. */
  values: Partial<Record<'das' | 'arr' | 'softDrop' | 'dasCut' | 'dropGuard', number>>;
  keys: Partial<Record<Bindable, string[]>>;
  leftOut: LeftOut[];
}

/** About as long as `safelock` ignores a hard drop. */
const SAFE_FRAMES = 7;
const MOST_KEYS = 12;

const BINDABLES = {
  moveLeft: 'left',
  moveRight: 'right',
  softDrop: 'down',
  hardDrop: 'drop',
  rotateCW: 'cw',
  rotateCCW: 'ccw',
  rotate180: 'half',
  hold: 'hold',
  exit: 'pause',
  retry: 'restart',
} as const satisfies Record<string, Bindable>;

/** A config that uses one of these layouts has only its name. */
const PRESETS = new Map<unknown, Record<keyof typeof BINDABLES, string[]>>([
  [
    'guideline',
    {
      moveLeft: ['ArrowLeft', 'Numpad4'],
      moveRight: ['ArrowRight', 'Numpad6'],
      softDrop: ['ArrowDown', 'Numpad2'],
      hardDrop: ['Space', 'Numpad8'],
      rotateCW: ['KeyX', 'ArrowUp', 'Numpad1', 'Numpad5', 'Numpad9'],
      rotateCCW: ['KeyZ', 'Control', 'Numpad3', 'Numpad7'],
      rotate180: ['KeyA'],
      hold: ['KeyC', 'Shift', 'Numpad0'],
      exit: ['Escape'],
      retry: ['KeyR'],
    },
  ],
  [
    'wasd',
    {
      moveLeft: ['KeyA', 'Numpad4'],
      moveRight: ['KeyD', 'Numpad6'],
      softDrop: ['KeyW', 'Numpad8'],
      hardDrop: ['KeyS', 'Numpad5'],
      rotateCW: ['ArrowRight', 'Numpad9'],
      rotateCCW: ['ArrowLeft', 'Numpad7'],
      rotate180: ['ArrowUp', 'Numpad2'],
      hold: ['Shift', 'NumpadEnter'],
      exit: ['Escape'],
      retry: ['KeyR'],
    },
  ],
]);

/** A config may hold a number as the text that was typed. */
const NumberSchema = v.union([v.number(), v.pipe(v.string(), v.decimal(), v.toNumber())]);

const msOf = (frames: number) => roundedMs(frames * TICK_MS);

/** Ochimono writes an instant soft drop as 0. */
const softDropOf = (sdf: number) => (sdf >= INSTANT_SDF ? 0 : sdf >= 1 ? Math.round(sdf) : NaN);

const NUMBERS = [
  ['das', 'das', msOf],
  ['arr', 'arr', msOf],
  ['sdf', 'softDrop', softDropOf],
  ['dcd', 'dasCut', msOf],
] as const;

function takeHandling(handling: Record<string, unknown>, { values, leftOut }: ImportedControls) {
  for (const [theirs, ours, convert] of NUMBERS) {
    const given = handling[theirs] ?? undefined;
    if (given === undefined) continue;
    const { success, output } = v.safeParse(NumberSchema, given);
    const value = success ? convert(output) : NaN;
    if (value >= RANGES[ours].min && value <= RANGES[ours].max) values[ours] = value;
    else leftOut.push({ what: 'value', text: `${theirs.toUpperCase()} ${textOf(given)}` });
  }
  const { safelock, cancel, may20g, irs, ihs } = handling;
  if (typeof safelock === 'boolean') values.dropGuard = safelock ? msOf(SAFE_FRAMES) : 0;
  if (cancel === true) leftOut.push({ what: 'cancel' });
  if (may20g === true && values.softDrop === 0) leftOut.push({ what: 'may20g' });
  if (irs === 'hold' || ihs === 'hold') leftOut.push({ what: 'buffering' });
}

function takeKeys({ style, custom }: Record<string, unknown>, { keys, leftOut }: ImportedControls) {
  const layout = (style ?? 'custom') === 'custom' ? fieldsOf(custom) : PRESETS.get(style);
  if (!layout) return void leftOut.push({ what: 'preset', text: textOf(style) });
  // A key has one job here, and the first that it is given wins.
  const taken = new Set<string>();
  for (const [theirs, ours] of Object.entries(BINDABLES)) {
    const names = [fieldsOf(layout)[theirs] ?? []].flat().slice(0, MOST_KEYS).map(textOf);
    const own = new Set<string>();
    for (const name of names) {
      const codes = codesOf(name).filter((code) => own.has(code) || !taken.has(code));
      if (codes.length === 0) leftOut.push({ what: 'key', text: name });
      for (const code of codes) [own, taken].forEach((set) => set.add(code));
    }
    if (own.size > 0) keys[ours] = [...own];
  }
}

export function isConfig(json: unknown): boolean {
  const { handling, controls } = fieldsOf(json);
  return (
    'das' in fieldsOf(handling) || 'custom' in fieldsOf(controls) || 'style' in fieldsOf(controls)
  );
}

/** `source` is a config, or the options of a replay, which have no keys. */
export function controlsOf(source: unknown): ImportedControls {
  const { handling, controls } = fieldsOf(source);
  const imported: ImportedControls = { values: {}, keys: {}, leftOut: [] };
  takeHandling(fieldsOf(handling), imported);
  takeKeys(fieldsOf(controls), imported);
  return imported;
}
