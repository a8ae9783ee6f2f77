import { translated } from '../../ui/language.ts';

export const lessonWords = translated(
  {
    pop: {
      title: 'Pop four',
      text: 'Four blobs of one colour pop when they join up, down or sideways. Move the pair to the right, so that its red touches the three reds.',
    },
    twoLinks: {
      title: 'Two links',
      text: 'After a pop, blobs fall and can pop again: a chain. Turn the pair twice and drop it. The reds pop, and your green falls to join the others.',
    },
    stairs: {
      title: 'Stairs',
      text: 'The fourth blob of each column waits on the next one, like the yellow. Put blue on the greens and green on the reds. Then pop the reds from the right.',
    },
    sandwich: {
      title: 'Sandwich',
      text: 'Split one colour with another: when the filling pops, the halves meet. Lay blue on the first column and green on the second. Then pop the reds.',
    },
    nuisance: {
      title: 'Clearing nuisance',
      text: 'Nuisance never pops by itself. It goes when a group pops beside it. Stand the reds in the gap, so that the group touches all three.',
    },
    gtr: {
      title: 'GTR',
      text: 'This corner shape turns a chain along the floor. Lay the pair flat at the left wall, red then green. Then put the next red on top, against the wall.',
    },
    fiveLinks: {
      title: 'Your first five links',
      text: 'From the left, build columns of three: red, yellow, blue, green, red. Cap each with the colour to its left. The last red goes by the right wall.',
    },
    flat: {
      title: 'Stack flat',
      text: 'A full row clears, but a covered hole stops it. Turn each piece to fit a gap of its own shape, so that the top stays flat.',
    },
    hold: {
      title: 'Hold',
      text: 'This piece does not fit, but the next one does. Use hold to put it aside, then drop the square into the gap.',
    },
    quad: {
      title: 'Quad',
      text: 'Four rows at once score far more than four singles. Fill the dip with the T and keep the right column open. Then stand the long piece in it.',
    },
    tuck: {
      title: 'Tuck',
      text: 'A piece can still move after it lands. Soft drop the square to the floor and slide it right, under the roof, before you lock it. Then fill the rest.',
    },
    spinDouble: {
      title: 'T-spin double',
      text: 'A T can turn into a slot that it cannot fall into. Turn it clockwise and soft drop it all the way. Turn it clockwise again, then lock it.',
    },
    spinTriple: {
      title: 'T-spin triple',
      text: 'Soft drop the T as it is, and slide it left under the roof. Turn it clockwise, and it kicks down into the slot. Then lock it.',
    },
    allClear: {
      title: 'All clear',
      text: 'Emptying the field earns a big bonus. Nothing may stick out above these two rows. The two L pieces make a box if you turn one of them over.',
    },
  },
  {
    pop: {
      title: '4つつなげて消す',
      text: '同じ色が縦か横に4つつながると消えます。ツモを右へ動かして、赤を3つの赤にくっつけましょう。',
    },
    twoLinks: {
      title: '2連鎖',
      text: '消えたあとに落ちてまた消えるのが連鎖です。ツモを2回まわして落としましょう。赤が消えると、緑が落ちてつながります。',
    },
    stairs: {
      title: '階段積み',
      text: '黄色のように、4つ目を隣の列の上に乗せておく形です。緑の上に青、赤の上に緑を置き、右から赤を消しましょう。',
    },
    sandwich: {
      title: '挟み込み',
      text: '同じ色で別の色を挟むと、間が消えたときにつながります。1列目に青、2列目に緑を置いてから、赤を消しましょう。',
    },
    nuisance: {
      title: 'おじゃまを消す',
      text: 'おじゃまは、つなげても消えません。隣で色が消えると一緒に消えます。赤を縦のまますき間に入れて、3つとも巻き込みましょう。',
    },
    gtr: {
      title: 'GTR',
      text: '連鎖を隅で折り返す定番の形です。左端から赤、緑の順になるよう横に置きます。次の赤を左端の上に乗せて発火しましょう。',
    },
    fiveLinks: {
      title: 'はじめての5連鎖',
      text: '左から赤、黄、青、緑、赤を縦に3つずつ積みます。それぞれの上に左隣の色を乗せ、最後の赤を右端に置いて発火しましょう。',
    },
    flat: {
      title: '平らに積む',
      text: '横一列がそろうと消えますが、穴をふさぐとそろいません。ミノを回して同じ形のくぼみに入れ、上を平らに保ちましょう。',
    },
    hold: {
      title: 'ホールド',
      text: 'このミノは合いませんが、次のミノならぴったりです。ホールドで取っておき、四角いミノをすき間に落としましょう。',
    },
    quad: {
      title: '4ライン消し',
      text: '4ラインを一度に消すと高得点です。右端を空けたままTミノでくぼみを埋め、Iミノを縦にして差し込みましょう。',
    },
    tuck: {
      title: '横入れ',
      text: 'ミノは着地したあとも動かせます。ソフトドロップで床まで下ろし、右の屋根の下へ滑り込ませて固定します。残りは次のミノで埋めましょう。',
    },
    spinDouble: {
      title: 'Tスピンダブル',
      text: 'Tミノは、落とすだけでは入らない穴にも回して入れられます。右回転してソフトドロップで下まで下ろし、もう一度右回転して固定しましょう。',
    },
    spinTriple: {
      title: 'Tスピントリプル',
      text: 'Tミノをそのままソフトドロップし、左の屋根の下へ滑り込ませます。右回転すると穴に入るので、そこで固定しましょう。',
    },
    allClear: {
      title: 'パーフェクトクリア',
      text: 'フィールドを空にすると大きなボーナスです。2段からはみ出さないように置きましょう。Lミノ2つは、片方を逆さにすると長方形になります。',
    },
  },
);

export type LessonName = keyof ReturnType<typeof lessonWords>;
