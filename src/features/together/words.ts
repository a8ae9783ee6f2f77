import { translated } from '../../ui/language.ts';

export const togetherWords = translated(
  {
    about:
      'Share a keyboard, or take half of a touch screen each. A gamepad joins a seat at its first press.',
    controls: 'Controls',
    continue: (match: string) => `Continue: ${match}`,
    pad: (number: number) => `Gamepad ${number}`,
    swapPads: 'Swap the gamepads’ seats',
  },
  {
    about:
      'キーボードを分け合うか、タッチ画面を半分ずつ使います。ゲームパッドはボタンを押すと参加できます。',
    controls: '操作設定',
    continue: (match) => `つづきから：${match}`,
    pad: (number) => `パッド${number}`,
    swapPads: 'パッドの席を入れ替える',
  },
);
