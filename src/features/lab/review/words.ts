import type { Gauge, Mark, Reason } from '../../../engine/mark.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { formatNumber } from '../../../ui/format.ts';
import { translated } from '../../../ui/language.ts';
import { describePresses } from '../../../ui/words/presses.ts';
import { nameOfResult } from '../../../ui/words/captions.ts';

import { labelOf } from '../../hints/index.ts';

export const seconds = (ticks: number): string => formatNumber(ticks / TICKS_PER_SECOND, 1);
const some = (count: number, thing: string) => `${count} ${thing}${count === 1 ? '' : 's'}`;
const clearIn = ({ clear }: Mark) => (clear ? nameOfResult(clear.result) : '');
const labelIn = ({ clear }: Mark) => (clear ? labelOf(clear) : '');

interface MarkWords {
  titles: Record<Reason, string>;
  /** Each gives its numbers, and says what the red frames on the board are. */
  details: Record<Reason, (mark: Mark) => string>;
  gauges: Record<Gauge, string>;
  accuracy: (percent: number) => string;
  nextMark: string;
  bot: string;
  watch: string;
  problems: Record<'unreviewable' | 'reviewFailed', string>;
}

export const markWords = translated<MarkWords>(
  {
    titles: {
      blockedWell: 'Blocked the well',
      missedClear: 'Missed a clear',
      coveredHole: 'Covered a hole',
      leftHole: 'Left a hole covered',
      buriedHole: 'Stacked over a hole',
      missedLines: 'Did not make room',
      smallClear: 'Cleared too little',
      missedSetup: 'Missed a set-up',
      tooHigh: 'Stacked too high',
      missedChain: 'Missed a chain',
      firedEarly: 'Fired too early',
      smallPop: 'Wasted a pop',
      buriedTrigger: 'Buried the trigger',
      thirdColumn: 'Filled the third column',
      missedPop: 'Did not make room',
      missedLink: 'Missed a link',
      scattered: 'Scattered the colours',
      rough: 'Made the stack uneven',
      finesse: 'Extra presses',
      pause: 'A pause',
      bigClear: 'Well done',
      openedHoles: 'Dug well',
      extended: 'Extended the chain',
      botsLine: 'The bot’s line',
    },
    details: {
      blockedWell: (m) =>
        `${some(m.before, 'row')} lacked only the framed cells. Now ${m.after} can be reached.`,
      missedClear: (m) =>
        `You cleared ${some(m.after, 'row')}. From the framed place: ${labelIn(m)}.`,
      coveredHole: (m) =>
        `${some(m.before, 'covered cell')} became ${m.after}. The new ones are framed.`,
      leftHole: (m) => `${some(m.after, 'framed cell')} stayed covered. The bot leaves ${m.best}.`,
      buriedHole: (m) =>
        `${some(m.before, 'block')} to dig through became ${m.after}, over the framed hole.`,
      missedLines: (m) =>
        `At ${m.before} rows high, you cleared ${m.after}. The framed place clears ${m.best}.`,
      smallClear: (m) =>
        `You spent ${some(m.after, 'row')} that the bot saves for more: ${labelIn(m)}.`,
      missedSetup: (m) => `From the framed place: ${labelIn(m)}.`,
      tooHigh: (m) => `${m.before} rows became ${m.after}. The bot stays at ${m.best}.`,
      missedChain: (m) =>
        `You set off ${some(m.after, 'link')}. In the framed place this pair sets off ${m.best}.`,
      firedEarly: (m) =>
        `You fired ${m.after} links with only ${m.before} blobs in the field, and room to build on.`,
      smallPop: (m) =>
        `1 link, with only ${m.before} blobs in the field. Unpopped, it could have joined a chain.`,
      buriedTrigger: (m) => `${m.before} links became ${m.after}. The trigger was in the frame.`,
      thirdColumn: (m) =>
        `${some(m.before, 'free cell')} became ${m.after}. The game ends when it is full.`,
      missedPop: (m) =>
        `With ${m.before} blobs in the field, the framed place sets off ${some(m.best, 'link')}.`,
      missedLink: (m) =>
        `You have ${some(m.after, 'link')} ready. In the framed place this pair makes it ${m.best}.`,
      scattered: (m) =>
        `Blobs touch their own colour ${m.after} times. In the framed place it would be ${m.best}.`,
      rough: (m) =>
        `The steps between columns came to ${m.before}, and now to ${m.after}. The bot leaves ${m.best}.`,
      finesse: (m) => `${m.after} where ${m.best} will do: ${describePresses(m.presses)}.`,
      pause: (m) =>
        `This piece took ${seconds(m.after)} s, and your usual one ${seconds(m.best)} s.`,
      bigClear: (m) => `${clearIn(m)}, which sends ${m.clear?.result.attack}.`,
      openedHoles: (m) => `${m.before} covered cells became ${m.after}.`,
      extended: (m) => `${some(m.before, 'link')} ready became ${m.after}.`,
      botsLine: labelIn,
    },
    gauges: { height: 'Stack height', chain: 'Chain ready to fire', time: 'Seconds a piece' },
    accuracy: (percent) => `accuracy ${percent}%`,
    nextMark: 'Next mark',
    bot: 'Bot',
    watch: 'Watch the replay',
    problems: {
      unreviewable:
        'This game cannot be reviewed: the bot does not play by its rules or on a field of its size.',
      reviewFailed: 'The review could not be finished. Here are the moves without it.',
    },
  },
  {
    titles: {
      blockedWell: '縦穴をふさいだ',
      missedClear: '消去を逃した',
      coveredHole: '穴を作った',
      leftHole: '穴を残した',
      buriedHole: '穴の上に積んだ',
      missedLines: '余裕を作らなかった',
      smallClear: '小さく消した',
      missedSetup: '仕込みを逃した',
      tooHigh: '高く積みすぎた',
      missedChain: '発火を逃した',
      firedEarly: '発火が早すぎた',
      smallPop: '単発で消した',
      buriedTrigger: '発火点を埋めた',
      thirdColumn: '3列目を高くした',
      missedPop: '余裕を作らなかった',
      missedLink: '連鎖を伸ばし損ねた',
      scattered: '色がばらばらになった',
      rough: '地形がでこぼこになった',
      finesse: '余分な入力',
      pause: '長考',
      bigClear: 'お見事',
      openedHoles: 'うまく掘った',
      extended: '連鎖を伸ばした',
      botsLine: 'CPUの手順',
    },
    details: {
      blockedWell: (m) => `枠の1マスで消える段が${m.before}段から${m.after}段に減りました。`,
      missedClear: (m) => `消したのは${m.after}段です。枠の位置なら${labelIn(m)}でした。`,
      coveredHole: (m) => `ふさがれたマスが${m.before}個から${m.after}個に増えました（枠の位置）。`,
      leftHole: (m) => `枠の${m.after}マスがふさがれたままです。CPUの手なら${m.best}マスです。`,
      buriedHole: (m) => `枠の穴の上のブロックが${m.before}個から${m.after}個に増えました。`,
      missedLines: (m) =>
        `高さ${m.before}段で、消したのは${m.after}段です。枠の位置なら${m.best}段消せます。`,
      smallClear: (m) => `${clearIn(m)}に使える${m.after}段を消してしまいました。`,
      missedSetup: (m) => `枠の位置に置けば、${m.clear?.moves}手で${clearIn(m)}になります。`,
      tooHigh: (m) =>
        `高さが${m.before}段から${m.after}段になりました。CPUの手なら${m.best}段です。`,
      missedChain: (m) => `この手は${m.after}連鎖です。枠の位置なら${m.best}連鎖でした。`,
      firedEarly: (m) =>
        `盤面は${m.before}個だけで、伸ばす余裕があるのに${m.after}連鎖を打ちました。`,
      smallPop: (m) => `盤面は${m.before}個だけです。消さずに残せば連鎖に使えました。`,
      buriedTrigger: (m) => `${m.before}連鎖が${m.after}連鎖になりました。発火点は枠の位置でした。`,
      thirdColumn: (m) => `空きが${m.before}マスから${m.after}マスに減りました。埋まると窒息です。`,
      missedPop: (m) => `盤面は${m.before}個です。枠の位置なら${m.best}連鎖で減らせます。`,
      missedLink: (m) => `打てるのは${m.after}連鎖です。枠の位置なら${m.best}連鎖になります。`,
      scattered: (m) => `同じ色の連結は${m.after}か所です。枠の位置なら${m.best}か所になります。`,
      rough: (m) => `段差の合計が${m.before}から${m.after}に増えました。CPUの手なら${m.best}です。`,
      finesse: (m) => `${m.after}回の入力は${m.best}回で足ります：${describePresses(m.presses)}。`,
      pause: (m) => `この手は${seconds(m.after)}秒、ふだんは${seconds(m.best)}秒です。`,
      bigClear: (m) => `${clearIn(m)}で火力${m.clear?.result.attack}です。`,
      openedHoles: (m) => `ふさがれたマスが${m.before}個から${m.after}個に減りました。`,
      extended: (m) => `打てる連鎖が${m.before}から${m.after}に伸びました。`,
      botsLine: labelIn,
    },
    gauges: { height: '積みの高さ', chain: '発火できる連鎖数', time: '1手の秒数' },
    accuracy: (percent) => `精度 ${percent}%`,
    nextMark: '次のマーク',
    bot: 'CPU',
    watch: 'リプレイを見る',
    problems: {
      unreviewable: 'このゲームは検討できません。CPUが対応していないルールか、盤面の大きさです。',
      reviewFailed: '検討を完了できませんでした。手順だけを表示します。',
    },
  },
);
