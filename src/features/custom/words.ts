import type { OptionName } from '../../catalogue/options.ts';
import type { GameName } from '../../engine/setup.ts';
import { translated } from '../../ui/language.ts';
import type { ExampleName } from './examples.ts';

const forSome = (abouts: Record<GameName, Partial<Record<OptionName, string>>>) => abouts;

export const customWords = translated(
  {
    title: 'Custom game',
    presets: 'Presets',
    examples: {
      usual: 'Usual',
      fourWide: 'Four wide',
      instant: 'Instant fall',
      oldStyle: 'Old style',
      threes: 'Threes',
      downpour: 'Downpour',
      fiveChain: 'Race to 5 chain',
    } satisfies Record<ExampleName, string>,
    abouts: forSome({
      lines: {
        rules: 'In League any piece can spin. Classic has no kicks or ghost, and speeds up.',
        gravity: 'A level. At 0 nothing falls or locks by itself.',
        lock: 'In sixtieths of a second. At 0 a piece locks when it can fall no further.',
        cells: 'On the floor at the start. Three keep a four-wide combo going.',
        garbage: 'Seconds for each row that rises. 0 for none.',
      },
      chains: {
        gravity: 'A level. At 0 nothing falls or locks by itself.',
        lock: 'In sixtieths of a second.',
        garbage: 'Seconds for each row of nuisance. 0 for none.',
      },
    }),
    play: 'Play',
    name: 'Name',
    kept: 'Your games',
    edit: (name: string) => `Change ${name}`,
  },
  {
    title: 'カスタムゲーム',
    presets: 'プリセット',
    examples: {
      usual: 'ふつう',
      fourWide: '4列REN',
      instant: '20G',
      oldStyle: '昔ながら',
      threes: '3個消し',
      downpour: 'おじゃまの雨',
      fiveChain: '5連鎖タイムアタック',
    },
    abouts: {
      lines: {
        rules:
          'リーグは全ミノでスピン可。クラシックは壁蹴りとゴーストがなく、だんだん速くなります。',
        gravity: 'レベルで指定します。0では自然落下も固定もしません。',
        lock: '1/60秒単位です。0では、それ以上落ちられないときに固定されます。',
        cells: '最初から床にある個数です。4列RENには3個が必要です。',
        garbage: '1段せり上がるまでの秒数です。0でなしになります。',
      },
      chains: {
        gravity: 'レベルで指定します。0では自然落下も固定もしません。',
        lock: '1/60秒単位です。',
        garbage: 'おじゃまが1段降るまでの秒数です。0でなしになります。',
      },
    },
    play: 'プレイ',
    name: '名前',
    kept: '保存したゲーム',
    edit: (name) => `${name}を変更`,
  },
);
