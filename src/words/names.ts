import { CUSTOM_MODE, MATCH_MODE, type ModeName } from '../catalogue/catalogue.ts';
import type { Variant } from '../catalogue/variant.ts';
import { EMPTY } from '../engine/field.ts';
import type { GameName } from '../engine/setup.ts';
import type { Press } from '../engine/well.ts';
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

/** A kind of cell as it is spoken. A tetromino goes by its letter. */
export const nameOfCell = (game: GameName, kind: string): string =>
  kind === EMPTY ? t('cells.empty') : (tryT(`cells.${game}.${kind}`) ?? kind);

export function describePresses(presses: readonly Press[] = []): string {
  return (
    presses.map((press) => t(`presses.names.${press}`)).join(t('common.comma')) || t('presses.none')
  );
}
