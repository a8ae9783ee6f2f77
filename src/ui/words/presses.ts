import type { Press } from '../../engine/well.ts';
import { translated } from '../language.ts';

const words = translated(
  {
    names: {
      left: 'tap left',
      right: 'tap right',
      leftWall: 'hold left',
      rightWall: 'hold right',
      cw: 'turn clockwise',
      ccw: 'turn anticlockwise',
    },
    comma: ', ',
    none: 'just drop it',
  },
  {
    names: {
      left: '左1回',
      right: '右1回',
      leftWall: '左タメ',
      rightWall: '右タメ',
      cw: '右回転',
      ccw: '左回転',
    },
    comma: '、',
    none: 'そのまま落とす',
  },
);

export function describePresses(presses: readonly Press[] = []): string {
  const { names, comma, none } = words();
  return presses.map((press) => names[press]).join(comma) || none;
}
