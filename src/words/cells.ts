import { EMPTY } from '../engine/field.ts';
import type { GameName } from '../engine/setup.ts';
import { t, tryT } from './translate.ts';

/** A kind of cell as it is spoken. A tetromino goes by its letter. */
export const nameOfCell = (game: GameName, kind: string): string =>
  kind === EMPTY ? t('cells.empty') : (tryT(`cells.${game}.${kind}`) ?? kind);
