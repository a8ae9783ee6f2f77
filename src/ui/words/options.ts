import { FRIEND_MODE, modeOf, type ModeName } from '../../catalogue/catalogue.ts';
import {
  distinctOptions,
  entriesOf,
  type Option,
  type OptionName,
} from '../../catalogue/options.ts';
import type { EndRule } from '../../engine/setup.ts';
import { formatNumber } from '../format.ts';
import { translated } from '../language.ts';
import { HANDICAPS } from '../../catalogue/shared-options.ts';
import type { Variant } from '../../catalogue/variant.ts';

const forSome = (phrases: Partial<Record<OptionName, (value: string) => string>>) => phrases;

export const optionWords = translated(
  {
    names: {
      level: 'Start level',
      rules: 'Rules',
      gravity: 'Gravity',
      lock: 'Lock delay',
      previews: 'Previews',
      hold: 'Hold',
      holding: 'Hold',
      randomiser: 'Randomiser',
      width: 'Width',
      height: 'Height',
      cells: 'Starting cells',
      colours: 'Colours',
      pop: 'Blobs to pop',
      garbage: 'Garbage interval',
      end: 'Ends',
      lines: 'Lines',
      rows: 'Rows',
      links: 'Links',
      seconds: 'Seconds',
      to: 'Rounds to win',
      handicap1: 'Handicap',
      handicap2: 'Handicap',
      endless: 'No finish line',
    } satisfies Record<OptionName, string>,
    handicap: (percent: number) => (percent < 100 ? `Takes ${percent}% of attacks` : 'None'),
    takes: (name: string, percent: number) => `${name} takes ${percent}%`,
    seats: { together: ['player 1', 'player 2'], friend: ['the host', 'the guest'] },
    aboutRules: 'In League any piece can spin, and combos multiply.',
    words: {
      standard: 'Standard',
      league: 'League',
      classic: 'Classic',
      bag: 'Bags of seven',
      sequence: 'Numbered',
      uniform: 'Pure chance',
      none: 'At a loss',
      time: 'On time',
      lines: 'On lines',
      chain: 'On a chain',
    },
    /** Where a choice reads better as a phrase than as its name and its value. */
    phrases: forSome({
      rules: (rules) => rules,
      randomiser: (randomiser) => randomiser,
      hold: () => 'No hold',
      holding: () => 'No hold',
      end: (rule) => `Ends ${rule.toLowerCase()}`,
      lines: (count) => `${count} lines`,
      rows: (count) => `${count} rows`,
      links: (count) => `${count} chain`,
      seconds: (count) => `${count} s`,
      to: (count) => `first to ${count}`,
    }),
  },
  {
    names: {
      level: '開始レベル',
      rules: 'ルール',
      gravity: '落下速度',
      lock: '固定までの猶予',
      previews: 'ネクストの数',
      hold: 'ホールド',
      holding: 'ホールド',
      randomiser: 'ツモの出方',
      width: '幅',
      height: '高さ',
      cells: '最初のブロック',
      colours: '色数',
      pop: '消える個数',
      garbage: 'おじゃまの間隔',
      end: '終了条件',
      lines: 'ライン数',
      rows: '段数',
      links: '連鎖数',
      seconds: '秒数',
      to: '先取本数',
      handicap1: 'ハンデ',
      handicap2: 'ハンデ',
      endless: 'ゴールなし',
    },
    handicap: (percent) => (percent < 100 ? `受ける攻撃 ${percent}%` : 'なし'),
    takes: (name, percent) => `${name}ハンデ ${percent}%`,
    seats: { together: ['1P', '2P'], friend: ['ホスト', 'ゲスト'] },
    aboutRules: 'リーグでは全ミノでスピンでき、RENで火力に倍率がかかります。',
    words: {
      standard: '標準',
      league: 'リーグ',
      classic: 'クラシック',
      bag: '7種1巡',
      sequence: 'ツモ番号',
      uniform: '完全ランダム',
      none: '負けるまで',
      time: '時間',
      lines: 'ライン数',
      chain: '連鎖数',
    },
    phrases: {
      rules: (rules) => rules,
      randomiser: (randomiser) => randomiser,
      hold: () => 'ホールドなし',
      holding: () => 'ホールドなし',

      lines: (count) => `${count}ライン`,
      rows: (count) => `${count}段`,
      links: (count) => `${count}連鎖`,
      seconds: (count) => `${count}秒`,
      to: (count) => `${count}本先取`,
    },
  },
);

export function nameOfValue({ words }: Option, value: number): string {
  const known: Partial<Record<string, string>> = optionWords().words;
  return words ? (known[words[value]] ?? words[value]) : formatNumber(value);
}

/** Such as "first to 3". Undefined for a game that is no match. */
export const lengthOfMatch = (end?: EndRule): string | undefined =>
  end?.kind === 'rounds' ? optionWords().phrases.to?.(String(end.wins)) : undefined;

/** What sets a game apart from its mode's usual one, such as "League" and "20 lines". */
export function distinctionsOf(chosen: ModeName & Pick<Variant, 'names'>): string[] {
  const [t, mode] = [optionWords(), modeOf(chosen)];
  return entriesOf(mode, distinctOptions(mode, chosen.options)).map(({ name, option, value }) => {
    const seat = HANDICAPS.findIndex((each) => each === name);
    const unnamed = t.seats[chosen.mode === FRIEND_MODE ? 'friend' : 'together'];
    if (seat >= 0) return t.takes(chosen.names?.[seat] || unnamed[seat], value);
    const text = nameOfValue(option, value);
    return t.phrases[name]?.(text) ?? `${t.names[name]} ${text}`;
  });
}
