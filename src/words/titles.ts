import { CUSTOM_MODE, MATCH_MODE, type ModeName } from '../catalogue/catalogue.ts';
import type { Variant } from '../catalogue/variant.ts';
import { distinctionsOf } from './options.ts';
import { t, tryT } from './translate.ts';

export const nameOfMode = (mode: string): string => tryT(`modes.${mode}.name`) ?? mode;

export const aboutMode = (mode: string): string => tryT(`modes.${mode}.about`) ?? '';

export function titleOf(chosen: ModeName & Pick<Variant, 'name' | 'rival' | 'names'>): string {
  const { game, mode, name, rival } = chosen;
  const title = rival
    ? `${t(`games.${game}.name`)} vs ${t(`games.${rival.game}.name`)} · ${mode === MATCH_MODE ? t('common.againstBot', { level: rival.level }) : nameOfMode(mode)}`
    : `${t(`games.${game}.name`)} · ${name ?? nameOfMode(mode)}`;
  const setSpeed = rival?.pps === undefined ? [] : [t('common.shortSpeed', { pps: rival.pps })];
  // A custom game can differ in a dozen ways, which is too many for a title.
  return [title, ...setSpeed, ...(mode === CUSTOM_MODE ? [] : distinctionsOf(chosen))].join(' · ');
}
