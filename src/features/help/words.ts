import type { GameName } from '../../engine/setup.ts';
import { translated } from '../../ui/language.ts';

const lesson = (title: string, text: string) => ({ title, text });

export const helpWords = translated(
  {
    lessons: {
      row: lesson(
        'Fill a row',
        'A row with no gaps clears, and all above it moves down. The outline shows where your piece will land.',
      ),
      quad: lesson(
        'Clear four at once',
        'Keep one column open for the long piece. A quad scores eight times as much as one row.',
      ),
      spin: lesson(
        'Spin a T',
        'Lower a T beside an overhang, then turn it in. Two rows cleared this way score more than a quad.',
      ),
      pop: lesson(
        'Join four',
        'Four or more of a colour pop when they touch. Corners do not count.',
      ),
      chain: lesson(
        'Make a chain',
        'What was above falls. If that joins four more, they pop too: here for eight times the points.',
      ),
      stairs: lesson(
        'Build stairs',
        'Stack three of a colour, and put the fourth on top of the next column. These reds set off a chain of four.',
      ),
    },
    ending: {
      lines: 'The game ends when the stack reaches the top.',
      chains: 'The game ends when the cell with the cross is filled.',
    } satisfies Record<GameName, string>,
    more: {
      lines: lesson(
        'League rules',
        'Under More, some modes offer League rules. There any piece can spin, and a combo multiplies an attack.',
      ),
      chains: lesson(
        'Rush',
        'A finished chain drops in, and you find the pair that sets it off. A longer chain follows, with more time.',
      ),
    } satisfies Record<GameName, unknown>,
    byEar: lesson(
      'With a screen reader',
      'Zen, the puzzles and the lab say where the piece is and where it would land. The keys 1 to 8 read the board, and 0 lists them.',
    ),
    people: {
      title: 'Play a person',
      together:
        'Side by side, two people share one device: half of the touch screen each, a gamepad each, or the keys below. A handicap lets a player take only a share of each attack.',
      byLink:
        'To play a friend anywhere, send them the link or show them its QR code. The match starts when you have both pressed Ready.',
    },
    controls: 'Controls',
    action: 'Action',
    touch: 'Touch',
    keys: 'Keys',
    gestures: {
      left: 'Drag left',
      right: 'Drag right',
      down: 'Drag down',
      drop: 'Flick down',
      hold: 'Swipe up',
      tap: 'Tap',
      tapLeft: 'Tap the left half',
      tapRight: 'Tap the right half',
    },
  },
  {
    lessons: {
      row: lesson(
        '横一列をそろえる',
        'すき間なく埋めた段は消えて、上のブロックが下がります。枠だけのゴーストは落ちる位置の目印です。',
      ),
      quad: lesson(
        '4ラインまとめて消す',
        '縦に1列あけて積み、Iミノを差し込みます。得点は1ライン消しの8倍です。',
      ),
      spin: lesson(
        'Tスピン',
        '屋根の横にTミノを下ろし、回してねじ込みます。これで2ライン消すと、4ライン消しより高得点です。',
      ),
      pop: lesson(
        '4つつなげる',
        '同じ色が縦か横に4つ以上つながると消えます。斜めはつながりません。',
      ),
      chain: lesson(
        '連鎖を起こす',
        '消えたあとに落ちてきて、また4つつながると連鎖です。この2連鎖目の得点は8倍になります。',
      ),
      stairs: lesson(
        '階段積み',
        '同じ色を縦に3つ積み、4つ目をとなりの列の上に置きます。この形は赤で発火すると4連鎖です。',
      ),
    },
    ending: {
      lines: '上まで積み上がると窒息して、ゲームが終わります。',
      chains: '×印のマスが埋まると窒息して、ゲームが終わります。',
    },
    more: {
      lines: lesson(
        'リーグのルール',
        '一部のモードは「その他」からリーグのルールを選べます。どのミノでもスピンでき、RENで火力に倍率がかかります。',
      ),
      chains: lesson(
        'ラッシュ',
        '完成した連鎖が降ってくるので、発火させます。成功すると時間が増え、もっと長い連鎖が来ます。',
      ),
    },
    byEar: lesson(
      'スクリーンリーダーで遊ぶ',
      '練習、パズル、ラボでは、ツモの位置と着地点を読み上げます。1から8のキーで盤面を読み、0でキーを案内します。',
    ),
    people: {
      title: '人と対戦する',
      together:
        '「ふたりで」は1台の端末で対戦します。タッチ画面を半分ずつ使うか、ゲームパッドか、下のキーで操作します。ハンデをつけると、受ける攻撃が減ります。',
      byLink:
        '離れた友だちとは、リンクを送るかQRコードを見せて対戦します。ふたりとも準備ができたら始まります。',
    },
    controls: '操作方法',
    action: '操作',
    touch: 'タッチ',
    keys: 'キー',
    gestures: {
      left: '左にドラッグ',
      right: '右にドラッグ',
      down: '下にドラッグ',
      drop: '下にフリック',
      hold: '上にスワイプ',
      tap: 'タップ',
      tapLeft: '左半分をタップ',
      tapRight: '右半分をタップ',
    },
  },
);

export type LessonName = keyof ReturnType<typeof helpWords>['lessons'];
