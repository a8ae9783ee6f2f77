import { EMPTY } from '../../engine/field.ts';
import type { GameName } from '../../engine/setup.ts';
import { translated } from '../language.ts';

type Names = Record<GameName, Partial<Record<string, string>>>;

const words = translated<Names & { empty: string }>(
  {
    empty: 'empty',
    lines: { X: 'garbage' },
    chains: { R: 'red', G: 'green', B: 'blue', Y: 'yellow', P: 'purple', O: 'nuisance' },
  },
  {
    empty: '空き',
    lines: { X: 'おじゃま' },
    chains: { R: '赤', G: '緑', B: '青', Y: '黄', P: '紫', O: 'おじゃま' },
  },
);

/** A kind of cell as it is spoken. A tetromino goes by its letter. */
export const nameOfCell = (game: GameName, kind: string): string =>
  kind === EMPTY ? words().empty : (words()[game][kind] ?? kind);
