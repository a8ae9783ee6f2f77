import type { Press } from '../engine/well.ts';
import { t } from './translate.ts';

export function describePresses(presses: readonly Press[] = []): string {
  return (
    presses.map((press) => t(`presses.names.${press}`)).join(t('common.comma')) || t('presses.none')
  );
}
