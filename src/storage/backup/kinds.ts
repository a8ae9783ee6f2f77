import { damaged, unsupported } from '../../formats/problem.ts';
import { hasValue, type Change } from '../../formats/stored/change.ts';
import { ASIDE_PREFIX } from '../aside.ts';
import { dailyNotes } from '../daily.ts';
import { labWork } from '../lab-work.ts';
import { customGames, keptStudies } from '../named.ts';
import { recordName, records, replays } from '../records/records.ts';
import { saves } from '../saves/game-saver.ts';
import { parseSaveName, slotOf } from '../saves/saves.ts';
import { SETTING_PREFIX } from '../settings.ts';
import { drillResults, mistakes, puzzleAttempts, storms } from '../training.ts';

interface Kind {
  prefix: string;
  /** Throws a FormatError if the value cannot be imported under this name. */
  parse: (stored: unknown, name: string) => unknown;
}

const unchecked = (prefix: string): Kind => ({ prefix, parse: (stored) => stored });

/** All that a backup can bring in. */
export const KINDS = {
  records: {
    prefix: records.prefix,
    parse(stored, name) {
      if (recordName(records.parse(stored)) !== name) throw damaged('id');
    },
  },
  replays,
  saves: {
    prefix: saves.prefix,
    parse(stored, name) {
      if (slotOf(saves.parse(stored)) !== parseSaveName(name).slot) throw damaged('variant');
    },
  },
  boards: keptStudies,
  customGames,
  lab: labWork,
  training: drillResults,
  mistakes,
  storms,
  daily: dailyNotes,
  attempts: puzzleAttempts,
  // A field that is out of range takes its default when the settings are read.
  settings: unchecked(SETTING_PREFIX),
  aside: unchecked(ASIDE_PREFIX),
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export const kindOf = ({ key }: Change): KindName | undefined =>
  KIND_NAMES.find((name) => key.startsWith(KINDS[name].prefix));

/** Throws a FormatError if this release cannot read the change. */
export function checkChange(change: Change): Change {
  const name = kindOf(change);
  if (!name) throw unsupported(change.key.split(':')[0]);
  const { prefix, parse }: Kind = KINDS[name];
  if (hasValue(change)) parse(change.value, change.key.slice(prefix.length));
  return change;
}
