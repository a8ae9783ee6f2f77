import { CUSTOM_MODE, MATCH_MODE, type ModeName } from '../../catalogue/catalogue.ts';
import type { Figure } from '../../catalogue/mode.ts';
import type { Variant } from '../../catalogue/variant.ts';
import type { GameName } from '../../engine/setup.ts';
import type { Bindable } from '../../formats/stored/settings.ts';
import { translated } from '../language.ts';
import { distinctionsOf } from './options.ts';

interface Named {
  name: string;
  about: string;
}

const named = (name: string, about: string): Named => ({ name, about });

export const common = translated(
  {
    games: {
      lines: named('Lines', 'Fill rows with seven shapes'),
      chains: named('Chains', 'Join four, set off a chain'),
    } satisfies Record<GameName, Named>,
    modes: {
      marathon: named('Marathon', 'Clear 150 lines as the pace rises.'),
      sprint: named('Sprint', 'Clear a number of lines as fast as you can.'),
      ultra: named('Ultra', 'Score all you can in two minutes.'),
      dig: named('Dig', 'Race down through rows of garbage.'),
      survival: named('Survival', 'A row of garbage rises every second. Last as long as you can.'),
      classic: named('Classic', 'The plain game: no hold, ghost or kicks.'),
      endless: named('Endless', 'Keep popping as the pace rises.'),
      rush: named('Rush', 'Set off a ready-made chain, and a longer one drops in.'),
      custom: named('Custom', 'Make your own rules, keep them and share them.'),
      blitz: named('Blitz', 'Two minutes to build and fire your best chains.'),
      wide: named('Wide', 'Endless on a 10 × 20 field, with room for giant chains.'),
      versus: named('Versus', 'Clears and chains attack the other side'),
      together: named('Side by side', 'Two people on one device.'),
      friend: named('A friend', 'Anywhere, by a link.'),
      zen: named('Zen', 'Nothing falls until you say so, and any move can be undone.'),
    },
    figures: {
      level: 'Level',
      lines: 'Lines',
      left: 'Left',
      pieces: 'Pieces',
      links: 'Ready',
      chain: 'Chain',
      time: 'Time',
      move: 'Move',
      sequence: 'Seq.',
    } satisfies Record<Figure, string>,
    controls: {
      left: 'Move left',
      right: 'Move right',
      down: 'Soft drop',
      drop: 'Hard drop',
      cw: 'Turn clockwise',
      ccw: 'Turn anticlockwise',
      half: 'Half turn',
      hold: 'Hold',
      pause: 'Pause',
      restart: 'Restart',
      undo: 'Undo',
      redo: 'Redo',
      retry: 'Retry with the same pieces',
      nextSequence: 'Next sequence',
      fastChains: 'Fast chains',
      hint: 'Hint',
    } satisfies Record<Bindable, string>,
    againstBot: (level: number) => `bot ${level}`,
    bot: (level: number) => `Bot ${level}`,
    speed: (pps: number) => `${pps} ${pps === 1 ? 'piece' : 'pieces'} a second`,
    shortSpeed: (pps: number) => `${pps} pps`,
    play: (mode: string) => `Play ${mode}`,
    unfinished: 'Not finished',
    longestChain: 'Longest chain',
    cannotOpen: 'That cannot be opened',
    notLoaded: 'This screen could not be loaded. Check the connection and try again.',
    reload: 'Reload',
    /** Between sentences. */
    stop: '. ',
    score: 'Score',
    best: 'Best',
    next: 'Next',
    hold: 'Hold',
    board: 'Board',
    challenge: 'Challenge',
    home: 'Home',
    today: 'Today’s set',
    todayAbout: 'Sprint, Blitz, two puzzles',
    daysRunning: (days: number) => `${days} days running`,
    tabs: { name: 'Sections', play: 'Play', train: 'Train', lab: 'Lab', you: 'You' },
    settings: 'Settings',
    records: 'Records',
    howToPlay: 'How to play',
    puzzles: 'Puzzles',
    lesson: 'Lesson',
    replay: 'Replay',
    review: 'Review',
    openInLab: 'Open in the lab',
    close: 'Close',
    cancel: 'Cancel',
    delete: (name: string) => `Delete ${name}`,
    deleteForGood: 'Delete for good',
    back: 'Back',
    axis: 'Axis',
    working: 'Working…',
    showMore: 'Show more',
    keep: 'Keep',
    replace: 'Replace',
    givenUp: 'given up',
    rematch: 'Rematch',
    ready: 'Ready',
    showSeatOf: (name: string) => `Show the other seat: ${name}`,
    mayBeCleared:
      'Safari deletes a site’s data after seven days without a visit, unless it is on the home screen. Any browser may when space runs low.',
  },
  {
    games: {
      lines: named('ライン', '7種のミノで横一列をそろえよう'),
      chains: named('チェイン', '4つつなげて連鎖を起こそう'),
    },
    modes: {
      marathon: named('マラソン', 'だんだん速くなる中で150ラインを消します。'),
      sprint: named('スプリント', '決めたライン数を消すまでのタイムを競います。'),
      ultra: named('ウルトラ', '2分間のスコアアタックです。'),
      dig: named('掘り', 'おじゃまを掘りきるタイムを競います。'),
      survival: named('サバイバル', '毎秒せり上がるおじゃまに、どこまで耐えられるかを競います。'),
      classic: named('クラシック', 'ホールドもゴーストも壁蹴りもない昔ながらのルールです。'),
      endless: named('エンドレス', 'だんだん速くなる中でとことん消し続けます。'),
      rush: named('ラッシュ', '用意された連鎖を発火すると、もっと長い連鎖が降ってきます。'),
      custom: named('カスタム', '自分でルールを決めて、保存や共有ができます。'),
      blitz: named('ブリッツ', '2分間で連鎖を組んで発火するスコアアタックです。'),
      wide: named('ワイド', '10×20の広い盤面で大連鎖を狙います。'),
      versus: named('対戦', '消して、連鎖して、おじゃまを送ろう'),
      together: named('ふたりで', '1台の端末でふたりで対戦します。'),
      friend: named('友だちと', 'リンクを送って、どこからでも対戦します。'),
      zen: named('練習', '自然落下なし。何手でも戻せます。'),
    },
    figures: {
      level: 'レベル',
      lines: 'ライン',
      left: '残り',
      pieces: '手数',
      links: 'タネ',
      chain: '連鎖',
      time: 'タイム',
      move: '何手目',
      sequence: 'ツモ番号',
    },
    controls: {
      left: '左移動',
      right: '右移動',
      down: 'ソフトドロップ',
      drop: 'ハードドロップ',
      cw: '右回転',
      ccw: '左回転',
      half: '180度回転',
      hold: 'ホールド',
      pause: 'ポーズ',
      restart: 'リスタート',
      undo: '一手戻す',
      redo: '一手進める',
      retry: '同じツモでやり直す',
      nextSequence: '次のツモ番号',
      fastChains: '連鎖の早送り',
      hint: 'ヒント',
    },
    againstBot: (level) => `CPU ${level}`,
    bot: (level) => `CPU ${level}`,
    speed: (pps) => `${pps} PPS`,
    shortSpeed: (pps) => `${pps} PPS`,
    play: (mode) => `${mode}を始める`,
    unfinished: '未完走',
    longestChain: '最大連鎖',
    cannotOpen: '開けませんでした',
    notLoaded: 'この画面を読み込めませんでした。接続を確認して、もう一度お試しください。',
    reload: '再読み込み',
    stop: '。',
    score: 'スコア',
    best: 'ベスト',
    next: 'ネクスト',
    hold: 'ホールド',
    board: '盤面',
    challenge: 'チャレンジ',
    home: 'ホーム',
    today: '今日のセット',
    todayAbout: 'スプリント、ブリッツ、パズル2問',
    daysRunning: (days) => `${days}日連続`,
    tabs: { name: 'メニュー', play: 'プレイ', train: '特訓', lab: 'ラボ', you: 'マイページ' },
    settings: '設定',
    records: '記録',
    howToPlay: '遊び方',
    puzzles: 'パズル',
    lesson: 'レッスン',
    replay: 'リプレイ',
    review: '検討',
    openInLab: 'ラボで開く',
    close: '閉じる',
    cancel: 'キャンセル',
    delete: (name) => `${name}を削除`,
    deleteForGood: '完全に削除',
    back: '戻る',
    axis: '軸',
    working: '処理中…',
    showMore: 'さらに表示',
    keep: '保存',
    replace: '上書き',
    givenUp: '途中でやめた',
    rematch: '再戦',
    ready: '準備OK',
    showSeatOf: (name) => `相手側を見る：${name}`,
    mayBeCleared:
      'Safariは、ホーム画面に追加していないサイトのデータを、7日間使わないと削除します。空き容量が減ると、どのブラウザーでも消えることがあります。',
  },
);

export function modeWords(mode: string): Named {
  const modes: Partial<Record<string, Named>> = common().modes;
  return modes[mode] ?? named(mode, '');
}

export function titleOf(chosen: ModeName & Pick<Variant, 'name' | 'rival' | 'names'>): string {
  const { game, mode, name, rival } = chosen;
  const { games, againstBot, shortSpeed } = common();
  const title = rival
    ? `${games[game].name} vs ${games[rival.game].name} · ${mode === MATCH_MODE ? againstBot(rival.level) : modeWords(mode).name}`
    : `${games[game].name} · ${name ?? modeWords(mode).name}`;
  const setSpeed = rival?.pps === undefined ? [] : [shortSpeed(rival.pps)];
  // A custom game can differ in a dozen ways, which is too many for a title.
  return [title, ...setSpeed, ...(mode === CUSTOM_MODE ? [] : distinctionsOf(chosen))].join(' · ');
}
