// A released save or study does not say which one it goes on from. So each is kept under a name of
// its own, and is replaced only once something else is seen to hold all of it and more.
import type { Log } from '../../engine/history/log.ts';
import { FormatError, orRefusal } from '../../formats/problem.ts';
import { endOf, hasValue, type Change, type Changes } from '../../formats/stored/change.ts';
import { makeJson } from '../../formats/stored/json.ts';
import { runOf } from '../../formats/stored/record.ts';
import type { Save } from '../../formats/stored/save.ts';
import { makeStoredStudy } from '../../formats/stored/study.ts';
import { afterStep, type EditedStudy } from '../../formats/study-edits.ts';
import { labWork, topicOf } from '../lab-work.ts';
import { records, replays } from '../records/records.ts';
import { saves } from '../saves/game-saver.ts';
import { parseSaveName } from '../saves/saves.ts';
import { isReleased, numberOf, timeJustAfter } from '../store/clock.ts';
import type { Collection } from '../store/collection.ts';
import { progressOf, type Progress } from './saves.ts';

type AreApart = (a: Change, b: Change) => boolean;

/** Gives the values of a collection's changes, and parses each only once. */
function readerOf<T>({ prefix, parse }: Collection<T>) {
  const values = new Map<Change, T | FormatError>();
  return (change?: Change): T | undefined => {
    if (!change?.key.startsWith(prefix) || !hasValue(change)) return undefined;
    const value = values.get(change) ?? orRefusal(() => parse(change.value));
    values.set(change, value);
    return value instanceof FormatError ? undefined : value;
  };
}

const replacement = ({ key, time }: Change, next: Change): Change => ({
  key,
  time: timeJustAfter(time),
  next: next.key,
});

/** Without `logs`, as for a record whose replay was pruned, there is no telling. */
function leadsTo(earlier: Save, later: Progress, logs?: readonly Log[]): boolean {
  const { ticks, presses } = progressOf(earlier);
  const isWithin = ticks <= later.ticks && presses <= later.presses;
  return isWithin && earlier.logs.every((log, seat) => logs?.at(seat)?.startsWith(log));
}

const undosIn = ({ run }: Save) => run.cuts?.length ?? 0;

function outgrownSaves(all: Changes, areApart: AreApart): Change[] {
  const [saveIn, recordIn, replayIn] = [readerOf(saves), readerOf(records), readerOf(replays)];
  const changes = [...all.values()];
  return changes.flatMap((change) => {
    const save = isReleased(change.time) && saveIn(change);
    if (!save) return [];
    const goesOnFromIt = (other: Change) => {
      const [later, record] = [saveIn(other), recordIn(other)];
      if (later)
        return undosIn(save) <= undosIn(later) && leadsTo(save, progressOf(later), later.logs);
      if (record) return leadsTo(save, record, replayIn(all.get(replays.prefix + record.id))?.logs);
      // A released state that had come at least as far, of a game that has been deleted since.
      const isFurther = isReleased(other.time) && numberOf(other.time) >= numberOf(change.time);
      const end = endOf(all, other.key);
      return other.key.startsWith(saves.prefix) && isFurther && end !== undefined && !hasValue(end);
    };
    const next = changes.find(
      (other) => areApart(change, other) && runIn(other) === save.run.id && goesOnFromIt(other),
    );
    return next ? replacement(change, next) : [];
  });
}

function runIn({ key }: Change): string | undefined {
  if (key.startsWith(saves.prefix)) return parseSaveName(key.slice(saves.prefix.length)).run;
  return key.startsWith(records.prefix) ? runOf(key.slice(key.indexOf('.') + 1)) : undefined;
}

const textOf = (study: EditedStudy['study']) => makeJson(makeStoredStudy(study));

/** Whether undo leads from `later` back to `earlier`. */
function undoesTo(later: EditedStudy, earlier: EditedStudy): boolean {
  const steps = later.past.slice(earlier.past.length);
  const undone = steps.reduceRight((study, step) => afterStep(study, step).study, later.study);
  return (
    steps.length > 0 &&
    undone.pages.length === earlier.study.pages.length &&
    textOf(undone) === textOf(earlier.study)
  );
}

function outgrownStudies(all: Changes, areApart: AreApart): Change[] {
  const workIn = readerOf(labWork);
  const studies = [...all.values()]
    .filter(({ key }) => key.startsWith(labWork.prefix))
    .filter(hasValue);
  return studies.flatMap((change) => {
    if (!isReleased(change.time)) return [];
    const next = studies.find((other) => {
      if (
        !areApart(change, other) ||
        topicOf({ name: other.key }) !== topicOf({ name: change.key })
      )
        return false;
      const [earlier, later] = [workIn(change), workIn(other)];
      return earlier && later && undoesTo(later, earlier);
    });
    return next ? replacement(change, next) : [];
  });
}

/** The changes that replace them in `all`, which is the merge of `stores`. */
export function outgrown(all: Changes, stores: Changes[]): Change[] {
  // Two that were side by side in one store stay so, since the player may have chosen to keep both.
  const areApart: AreApart = (a, b) =>
    !stores.some((store) => store.has(a.key) && store.has(b.key));
  return [...outgrownSaves(all, areApart), ...outgrownStudies(all, areApart)];
}
