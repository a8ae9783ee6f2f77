import { translated } from '../../ui/language.ts';

export const playWords = translated(
  {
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
