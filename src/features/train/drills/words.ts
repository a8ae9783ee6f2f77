import type { FormName } from '../../../bots/drills/forms.ts';
import type { OpenerName } from '../../../bots/drills/openers.ts';
import { translated } from '../../../ui/language.ts';

const named = (name: string, about: string) => ({ name, about });

const items = translated<Record<OpenerName | FormName, ReturnType<typeof named>>>(
  {
    tki: named('TKI', 'Lay the I flat first. It gives a T-spin double in the first bag.'),
    castle: named('TKI, castle top', 'The same T-spin double, with the J standing at the wall.'),
    mko: named('MKO', 'Stack both sides and hold the T. The next bag brings the roof.'),
    'pc-placed': named(
      'Perfect-clear opener',
      'Two blocks and a standing I. Three more pieces often empty it.',
    ),
    'pc-held': named(
      'Perfect-clear opener, I held',
      'Keep the I in hold, which leaves more ways to the clear.',
    ),
    dt: named('DT cannon', 'Two bags of stacking, then a T-spin double that opens a triple.'),
    albatross: named('Albatross Special', 'A T-spin double over an open floor, and then a triple.'),
    hachispin: named('Hachispin', 'A T-spin single, and then a triple.'),
    gamushiro: named('Gamushiro', 'The first T is stacked. The second bag makes a triple.'),
    std: named('Mr. T-spin’s STD', 'A T-spin single on the right, and then a triple on the left.'),
    stickspin: named('Stickspin', 'A T-spin single with the T on end, and then a double.'),
    sdpc: named(
      'Single double PC',
      'A T-spin single, and then a double, on the way to a perfect clear.',
    ),
    stairs: named('Stairs', 'Columns of three, each with its fourth on the column before.'),
    sandwich: named('Sandwich', 'Each colour is split by the one that pops before it.'),
    gtr: named('GTR', 'The corner that turns a chain along the floor.'),
    'falling-tail': named('Falling tail', 'GTR, with a last link that falls from above.'),
    'under-tail': named('Tail from below', 'GTR, with a last link that lies under the one before.'),
  },
  {
    tki: named('開幕TSD', '最初にIを横に置きます。1巡目でTスピンダブルを打てます。'),
    castle: named('開幕TSD（J縦）', '同じTスピンダブルを、Jを壁際に立てて組みます。'),
    mko: named('MKO積み', '両側を積んでTをホールドし、2巡目で屋根をつけます。'),
    'pc-placed': named(
      '全消し積み',
      '左右のかたまりとIの縦置きです。あと3ミノで全消しを狙えます。',
    ),
    'pc-held': named('全消し積み（Iホールド）', 'Iをホールドしておくと、全消しの手順が増えます。'),
    dt: named('DT砲', '2巡かけて組み、Tスピンダブルからトリプルにつなげます。'),
    albatross: named('アルバトロスSP', '床を空けたままTスピンダブルを打ち、次にトリプルです。'),
    hachispin: named('ハチスピン', 'Tスピンシングルのあとにトリプルを打ちます。'),
    gamushiro: named('ガムシロ積み', '1巡目のTは積み込み、2巡目でトリプルを打ちます。'),
    std: named('Mr. T-spin’s STD', '右でTスピンシングル、次に左でトリプルを打ちます。'),
    stickspin: named('スティックスピン', 'Tを縦にしてTスピンシングル、次にダブルを打ちます。'),
    sdpc: named('SD全消し', 'Tスピンシングル、ダブルと打って全消しを目指します。'),
    stairs: named('階段積み', '縦に3つ積み、4つ目を手前の列に乗せます。'),
    sandwich: named('挟み込み', '先に消える色を、次の色で挟みます。'),
    gtr: named('GTR', '連鎖を床沿いに流す折り返しです。'),
    'falling-tail': named('雪崩', 'GTRに、上から落ちてつながる連鎖尾をつけます。'),
    'under-tail': named('潜り込み', 'GTRに、下に敷く連鎖尾をつけます。'),
  },
);

export const drillWords = translated(
  {
    names: {
      puzzle: 'Puzzle',
      storm: 'Storm',
      mistakes: 'Your own mistakes',
      openers: 'Openers',
      fumen: 'Your fumen',
      'perfect-clear': 'Perfect clears',
      finesse: 'Finesse',
      forms: 'Forms',
      spin: 'T-spins',
      'all-clear': 'All clears',
      dig: 'Digging',
      combo: 'Combos',
      fire: 'Firing',
      extend: 'Extending',
      trigger: 'Dig out a trigger',
      counter: 'Countering',
    },
    allTraining: 'All training',
    making: 'Getting it ready…',
    notMade: 'It could not be made. Reload the page to try again.',
    noMistakes:
      'There are no mistakes to go over. Review a game of yours, and those that it finds come here.',
    buildShape: 'Build the shape',
    buildForm: 'Build it in any colours, and fire it',
    withHold: 'These pieces can do it. You may need hold.',
    findBetter: 'Find a better move',
    fromYourGame: 'You went wrong here in a game.',
    fewestPresses: 'Place it in the fewest presses',
    rightPresses: (presses: string) => `Again: ${presses}.`,
    streak: (count: number) => `${count} in a row`,
    learned: 'Learned. From now on it comes without its picture.',
    toLearn: (streak: number, wanted: number) =>
      `${streak} of ${wanted} in a row. The picture fades with each.`,
    yourRating: 'Your rating',
    estimate: (rating: string) => `This puzzle is rated about ${rating}`,
    puzzleRating: 'Puzzle rating',
    lastPuzzles: (count: number) => `Last ${count}`,
    nextPuzzle: 'Next puzzle',
    best: (count: number) => `best ${count}`,
    threeMinutes: 'three minutes',
    untried: 'not tried yet',
    learnedOf: (count: number, all: number) => `${count} of ${all} learned`,
    ofTheLast: (count: number, all: number) => `${count} of the last ${all}`,
    positions: (count: number) =>
      count === 0 ? 'Review a game to find some' : `${count} from your reviewed games`,
    practiseDue: 'Practise what is due',
    isLearned: 'learned',
    anyFumen: 'Practise any fumen',
    pasteFumen: 'Paste a fumen, or its link',
    practise: 'Practise',
    credit:
      'These openers are the work of the players’ community. The shapes are as listed in swng’s opener_db, and the perfect-clear opener as on four.lol.',
    storm: {
      about:
        'Solve as many as you can in three minutes. They get harder, and a miss costs ten seconds.',
      start: 'Start',
      resume: 'Continue',
      again: 'New run',
      soFar: (solved: number, time: string) => `${solved} solved · ${time} left`,
      solved: (count: number) => `${count} solved`,
      newBest: 'New best',
      missed: 'Try again what you missed',
    },
  },
  {
    names: {
      puzzle: 'パズル',
      storm: 'ストーム',
      mistakes: '自分のミス',
      openers: '開幕テンプレ',
      fumen: 'テト譜の形',
      'perfect-clear': '開幕全消し',
      finesse: '最適化',
      forms: '連鎖の形',
      spin: 'Tスピン',
      'all-clear': '全消し',
      dig: '掘り',
      combo: 'REN',
      fire: '発火',
      extend: '伸ばし',
      trigger: '発火点の掘り出し',
      counter: '相殺',
    },
    allTraining: '特訓の一覧',
    making: '準備中…',
    notMade: '問題を作れませんでした。再読み込みしてください。',
    noMistakes:
      '復習するミスはありません。自分のゲームを検討すると、見つかったミスがここに入ります。',
    buildShape: 'この形を組む',
    buildForm: '好きな色で組んで発火する',
    withHold: 'このツモで必ず取れます。ホールドも使いましょう。',
    findBetter: 'もっと良い手を探す',
    fromYourGame: 'ゲーム中にミスをした局面です。',
    fewestPresses: '最少の入力で置く',
    rightPresses: (presses) => `もう一度：${presses}`,
    streak: (count) => `${count}回連続`,
    learned: '習得しました。次からはお手本なしで出題されます。',
    toLearn: (streak, wanted) =>
      `連続成功 ${streak} / ${wanted}。成功するたびにお手本が薄くなります。`,
    yourRating: 'レート',
    estimate: (rating) => `この問題の推定レート：${rating}`,
    puzzleRating: 'パズルのレート',
    lastPuzzles: (count) => `直近${count}問`,
    nextPuzzle: '次のパズル',
    best: (count) => `ベスト ${count}`,
    threeMinutes: '3分間',
    untried: '未挑戦',
    learnedOf: (count, all) => `習得 ${count} / ${all}`,
    ofTheLast: (count, all) => `直近${all}問中${count}問`,
    positions: (count) =>
      count === 0 ? 'ゲームを検討すると見つかります' : `検討したゲームから${count}局面`,
    practiseDue: 'おすすめを練習',
    isLearned: '習得済み',
    anyFumen: 'テト譜の形を練習',
    pasteFumen: 'テト譜かそのリンクを貼り付け',
    practise: '練習する',
    credit:
      'これらのテンプレはプレイヤーたちが考案したものです。形はswng氏のopener_dbに、全消し積みはfour.lolによります。',
    storm: {
      about: '3分間でできるだけ多く解きます。だんだん難しくなり、失敗すると10秒減ります。',
      start: 'スタート',
      resume: 'つづきから',
      again: 'もう一度',
      soFar: (solved, time) => `${solved}問正解 · 残り${time}`,
      solved: (count) => `${count}問正解`,
      newBest: '自己ベスト更新',
      missed: '失敗した問題をやり直す',
    },
  },
);

export const itemWords = (item = ''): ReturnType<typeof named> | undefined =>
  new Map(Object.entries(items())).get(item);

/** The item's name if it has one, and otherwise the drill's. */
export const drillTitle = (drill: string, item?: string): string =>
  itemWords(item)?.name ?? new Map(Object.entries(drillWords().names)).get(drill) ?? drill;
