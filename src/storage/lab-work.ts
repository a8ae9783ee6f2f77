import { makeWork, parseWork } from '../formats/stored/lab-work.ts';
import { orUnread } from './errors.ts';
import { newToken } from './store/clock.ts';
import { Collection, type Version } from './store/collection.ts';
import { write } from './store/writing.ts';

/** By `workName`. */
export const labWork = new Collection('study:', parseWork, makeWork);

/** Of the studies that were only looked at, so many are kept. Changed ones are kept for good. */
const MOST_UNCHANGED = 30;

/** All that is needed to choose among the stored studies is in their names. */
export const workName = (topic: string, isChanged: boolean, token = newToken()): string =>
  [token, topic, isChanged ? 'changed' : 'opened'].join('.');

/** Its game, or the digest of the game that it reviews. */
export const topicOf = ({ name }: Pick<Version, 'name'>): string => name.split('.')[1];

export async function dropOldUnchanged(): Promise<void> {
  const versions = (await orUnread(labWork.versions())) ?? [];
  const old = versions.filter(({ name }) => name.endsWith('.opened')).slice(MOST_UNCHANGED);
  await write(old.map((version) => labWork.removal(version)));
}
