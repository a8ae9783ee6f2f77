import type { Outcome } from '../../engine/well.ts';
import type { Setup } from '../../engine/setup.ts';
import { translated } from '../../ui/language.ts';

export const playWords = translated(
  {
    outcomes: { lost: 'Game over', finished: 'Finished' },
    matchOutcomes: { lost: 'You lose', finished: 'You win' },
    toBeat: 'To beat',
    gestures: {
      move: 'Drag to move',
      turn: 'Tap to turn',
      drop: 'Flick down to drop',
      hold: 'Swipe up to hold',
    },
    verbs: { move: 'move', turn: 'turn', drop: 'drop', hold: 'hold' },
  },
  {
    outcomes: { lost: 'ゲームオーバー', finished: 'フィニッシュ' },
    matchOutcomes: { lost: 'あなたの負け', finished: 'あなたの勝ち' },
    toBeat: '目標',
    gestures: {
      move: 'ドラッグで移動',
      turn: 'タップで回転',
      drop: '下フリックで落下',
      hold: '上スワイプでホールド',
    },
    verbs: { move: '移動', turn: '回転', drop: '落下', hold: 'ホールド' },
  },
);

export function outcomeOf({ rival }: Setup, outcome: Outcome): string {
  return playWords()[rival ? 'matchOutcomes' : 'outcomes'][outcome];
}
