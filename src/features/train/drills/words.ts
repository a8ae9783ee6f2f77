import { tryT } from '../../../words/translate.ts';

/** The item's name if it has one, and otherwise the drill's. */
export const drillTitle = (drill: string, item?: string): string =>
  tryT(`drills.items.${item}.name`) ?? tryT(`drills.names.${drill}`) ?? drill;
