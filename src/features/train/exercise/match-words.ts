import type { Miss } from '../../../bots/drills/match/judge.ts';
import type { MatchTask } from '../../../bots/drills/match/task.ts';
import type { GameName } from '../../../engine/setup.ts';
import { t } from '../../../words/translate.ts';

const amountOf = (game: GameName, count: number) => t(`skills.amounts.${game}`, { count });

export function describeAim(game: GameName, { aim, spares, isChoice }: MatchTask): string {
  if (isChoice) return t('skills.choose');
  const amount = 'amount' in aim ? amountOf(game, aim.amount) : '';
  const task = t(`skills.aims.${aim.kind}`, { amount });
  return spares ? t('skills.sparing', { task, links: spares }) : task;
}

export const describeMatchMiss = (game: GameName, { reason, count, other }: Miss): string =>
  t(`skills.misses.${reason}`, { amount: amountOf(game, count), count, other });
