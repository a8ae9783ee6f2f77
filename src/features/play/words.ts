import { translated } from '../../ui/language.ts';

export const playWords = translated(
  {
    toBeat: 'To beat',
    rule: (blobs: number) => `Join ${blobs} blobs of one colour, and they pop.`,
    fault: (presses: number) =>
      presses === 0
        ? 'Finesse fault: that piece needed no presses.'
        : `Finesse fault: that piece needed only ${presses} ${presses === 1 ? 'press' : 'presses'}.`,
    live: {
      pace: 'PPS',
      attack: 'APM',
      keys: 'KPP',
      faults: 'Faults',
      combo: 'Combo',
      backToBack: 'B2B',
    },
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
    rule: (blobs) => `同じ色を${blobs}つつなげると消えます。`,
    fault: (presses) => `最適化ミス：今のミノは${presses}回の入力で置けました。`,
    live: {
      pace: 'PPS',
      attack: 'APM',
      keys: 'KPP',
      faults: 'ミス',
      combo: 'REN',
      backToBack: 'B2B',
    },
    gestures: {
      move: 'ドラッグで移動',
      turn: 'タップで回転',
      drop: '下フリックで落下',
      hold: '上スワイプでホールド',
    },
    verbs: { move: '移動', turn: '回転', drop: '落下', hold: 'ホールド' },
  },
);
