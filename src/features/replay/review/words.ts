import type { Gauge, Reason } from '../../../bots/review/reasons.ts';
import { translated } from '../../../ui/language.ts';

/** `now` names what the bot's move clears at once, and `later` what it leads to. */
type Advice = (now: string, later: string) => [title: string, detail: string];

const reasons: Record<Reason, Advice> = {
  toppedOut: () => ['Blocked the way in', 'This left no room where the next piece appears.'],
  blockedWell: () => ['Blocked the well', 'Rows that needed just one block are now shut in.'],
  missedClear: (now) => [`Missed: ${now}`, 'It was ready, and you had the piece for it.'],
  coveredHole: () => ['Covered a hole', 'A row cannot clear while a gap in it is covered.'],
  leftHole: () => ['Left a hole covered', 'The bot’s move opens or fills it.'],
  buriedHole: () => ['Stacked over a hole', 'Each block above a hole is more to dig through.'],
  smallClear: () => ['Cleared too little', 'Saved for a quad or a T-spin, rows earn far more.'],
  spentT: () => ['Spent the T', 'Kept in hold, it could have made a T-spin.'],
  tooHigh: () => ['Stacked too high', 'Near the top, fill the low places first.'],
  rough: () => ['Made the stack uneven', 'Towers and pits leave few good places for what follows.'],
  missedLines: () => ['Missed a clear', 'Clearing here would have made room.'],
  missedSetup: (_, later) => ['Missed a set-up', `${later}: the bot’s move prepares one.`],
  missedChain: (now) => [`Missed: ${now}`, 'This pair could have set it off.'],
  firedEarly: () => ['Fired too early', 'There was room to make the chain longer first.'],
  smallPop: () => ['Wasted a small pop', 'Left unpopped, those blobs could have been a link.'],
  buriedTrigger: () => ['Buried the trigger', 'You had a chain ready, and this got in its way.'],
  thirdColumn: () => ['Filled the third column', 'The game ends when it is full. Use the sides.'],
  missedPop: () => ['Missed a pop', 'Popping here would have made room.'],
  missedLink: () => ['Missed a link', 'The bot’s move leaves a longer chain ready to fire.'],
  scattered: () => ['Scattered the colours', 'Keep each colour together, in twos and threes.'],
  poorFit: () => ['A poor fit', 'The bot’s move leaves better places for the next pieces.'],
};

const gauges: Record<Gauge, string> = {
  height: 'Stack height',
  holes: 'Covered holes',
  chain: 'Chain ready to fire',
};

export const reviewWords = translated(
  {
    working: 'The bot is going through your game…',
    unreviewable:
      'This game cannot be reviewed: the bot does not play by its rules or on a field of its size.',
    failed: 'The review could not be finished. Reload to try again.',
    watch: 'Watch the replay',
    whole: (moves: string) => `Moves reviewed: ${moves}`,
    part: (first: string, last: string) =>
      `A long game, so only moves ${first} to ${last} are reviewed.`,
    tooShort: 'This game was too short to say much. Play a little longer and come back.',
    clean: 'Well played: no move cost anything real.',
    cleanOtherwise: 'Nothing else stood out. Well played.',
    move: (number: string) => `Move ${number}`,
    yours: 'You',
    bots: 'The bot',
    columns: (columns: string) => `Column ${columns}`,
    next: 'Next',
    tryIt: 'Try it from here',
    gauges,
    reasons,
  },
  {
    working: 'CPUがプレイを振り返っています…',
    unreviewable:
      'このゲームは振り返れません。CPUが対応していないルールか、フィールドの大きさです。',
    failed: '振り返りを完了できませんでした。再読み込みしてください。',
    watch: 'リプレイを見る',
    whole: (moves) => `全${moves}手`,
    part: (first, last) => `長いゲームのため、${first}〜${last}手目だけを振り返ります。`,
    tooShort: '手数が少ないため、言えることはあまりありません。もう少し長く遊んでみましょう。',
    clean: 'お見事！大きく損をした手はありません。',
    cleanOtherwise: 'ほかに目立つミスはありません。いい調子です。',
    move: (number) => `${number}手目`,
    yours: 'あなた',
    bots: 'CPU',
    columns: (columns) => `${columns}列目`,
    next: 'ネクスト',
    tryIt: 'ここからやり直す',
    gauges: { height: '積みの高さ', holes: '穴の数', chain: '発火できる連鎖数' },
    reasons: {
      toppedOut: () => ['出現位置をふさいだ', '次のツモが出る場所がなくなりました。'],
      blockedWell: () => ['縦穴をふさいだ', 'あと1マスで消える段にフタをしてしまいました。'],
      missedClear: (now) => [`${now}を逃した`, '形もミノもそろっていました。'],
      coveredHole: () => ['穴を作った', 'すき間にフタをすると、その段は消せません。'],
      leftHole: () => ['穴を残した', 'CPUの手なら穴を解消できます。'],
      buriedHole: () => ['穴の上に積んだ', '穴の上に積むほど、掘るのが大変になります。'],
      smallClear: () => ['小さく消した', '4列消しやTスピンで消すほうがずっと得です。'],
      spentT: () => ['Tミノを使ってしまった', 'ホールドしておけばTスピンを狙えました。'],
      tooHigh: () => ['高く積みすぎた', '上が近いときは、低い所から埋めましょう。'],
      rough: () => ['地形がでこぼこになった', '段差が大きいと、次の置き場所に困ります。'],
      missedLines: () => ['ライン消去を逃した', 'ここで消せば余裕ができました。'],
      missedSetup: (_, later) => ['仕込みを逃した', `CPUの手なら${later}につながります。`],
      missedChain: (now) => [`${now}を逃した`, 'このツモで発火できました。'],
      firedEarly: () => ['発火が早すぎた', 'まだ連鎖を伸ばす余裕がありました。'],
      smallPop: () => ['単発で消した', '消さずに残せば、連鎖の一部にできました。'],
      buriedTrigger: () => ['発火点を埋めた', 'できていた連鎖が打てなくなりました。'],
      thirdColumn: () => ['3列目を高くした', '3列目が埋まると負けです。端を使いましょう。'],
      missedPop: () => ['消すチャンスを逃した', 'ここで消せば余裕ができました。'],
      missedLink: () => ['連鎖を伸ばし損ねた', 'CPUの手なら、もっと長い連鎖を構えられます。'],
      scattered: () => ['色がばらばらになった', '同じ色は2個、3個とつなげて置きましょう。'],
      poorFit: () => ['ネクストと合わない', 'CPUの手のほうが、次のツモを置きやすくなります。'],
    },
  },
);
