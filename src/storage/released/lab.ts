import * as v from 'valibot';
import { LAB_MODE } from '../../catalogue/catalogue.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { FormatError, orRefusal } from '../../formats/problem.ts';
import type { Entries } from '../../formats/stored/backup.ts';
import type { Change } from '../../formats/stored/change.ts';
import { digestOf } from '../../formats/stored/digest.ts';
import { checked, known, storedFormat, unchanged } from '../../formats/stored/schema.ts';
import { parseSettings, type Settings } from '../../formats/stored/settings.ts';
import { OldStudySchema } from '../../formats/stored/study-version-2.ts';
import { stepBetween, workOn } from '../../formats/study-edits.ts';
import { labWork, workName } from '../lab-work.ts';
import { releasedTime } from '../store/clock.ts';

const NameSchema = v.pipe(v.string(), v.regex(/^\d{15}\.\d+\.\w+\.\w+$/));

/** Work changed in place, so one name can stand for different work in two backups. Each gets its own. */
export function readStudy(name: string, value: unknown): Change[] {
  const work = labWork.parse(value);
  const [date, , topic, state] = checked(NameSchema, name, 'key').split('.');
  const key =
    labWork.prefix + workName(topic, state !== 'opened', digestOf([name, labWork.make(work)]));
  return [{ key, time: releasedTime(Number(date)), value }];
}

/** The first release had one value for all the lab's work, with the last few states of each game. */
const SHARED = storedFormat(
  v.object({ game: known(GAME_NAMES), studies: v.array(OldStudySchema) }),
  [unchanged],
);

/** It kept the lab's rules in the settings. */
function optionsOf(game: GameName, entries: Entries) {
  const settings = orRefusal(() => parseSettings(entries.settings));
  const modes: Partial<Settings['modes']> = settings instanceof FormatError ? {} : settings.modes;
  return modes[`${game}/${LAB_MODE}`]?.rules === 1 ? { rules: 1 } : {};
}

/** The work of each game, with that of the game that was open as the later. */
export function readSharedWork(_: string, stored: unknown, entries: Entries): Change[] {
  const { game: open, studies } = SHARED.parse(stored);
  return GAME_NAMES.flatMap((game) => {
    const states = studies.filter((study) => study.game === game);
    const past = states
      .slice(1)
      .map((later, at) => stepBetween(later, { study: states[at], at: 0 }));
    const time = releasedTime(0, String(Number(game === open)));
    return states.slice(-1).map((study) => {
      const work = { ...workOn({ ...study, options: optionsOf(game, entries) }), past };
      return labWork.change(workName(game, true, digestOf(labWork.make(work))), work, time);
    });
  });
}
