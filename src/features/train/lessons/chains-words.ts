import { translated } from '../../../ui/language.ts';

export const chainsLessons = translated(
  {
    pop: {
      title: 'Pop four',
      why: 'Four blobs of one colour pop when they join up, down or sideways. Corners do not count. That is the whole rule.',
      how: 'Move the pair one column right, so that its red touches the three reds, and drop it.',
    },
    split: {
      title: 'A pair can split',
      why: 'Blobs never hang in the air. Lay a pair across a step and its halves part, so one move can serve two colours.',
      how: 'Turn the pair clockwise once, and drop it. The red stays on the reds, and the green falls beside the greens.',
    },
    twoLinks: {
      title: 'Two links',
      why: 'After a pop, blobs fall and can pop again: a chain. The second link scores eight times as much as the first.',
      how: 'Turn the pair twice, so that the red is below, and drop it. The reds pop, and your green falls to join the others.',
    },
    stairs: {
      title: 'Stairs',
      why: 'The fourth blob of each colour waits on the next column, like the yellow. When that column pops, it falls beside its three.',
      how: 'Turn the pair clockwise and drop it: blue on the greens, green on the reds. Then drop the reds beside the reds.',
    },
    sandwich: {
      title: 'Sandwich',
      why: 'A colour cannot pop while another lies between its parts. When the filling pops, the parts meet.',
      how: 'Turn the pair clockwise and drop it at the left wall: blue on the first column, green on the second. Then drop the red on the reds.',
    },
    nuisance: {
      title: 'Clearing nuisance',
      why: 'Nuisance never pops by itself. It goes when a group pops beside it, so a small pop can dig a chain out.',
      how: 'Move the reds one column right and drop them into the gap, so that the group touches all three.',
    },
    gtr: {
      title: 'GTR',
      why: 'A field is only six wide, so a long chain has to turn. This corner takes it from above and sends it along the floor.',
      how: 'Turn the pair clockwise and drop it at the left wall, red then green. Then drop the next red on top, against the wall.',
    },
    buildTwo: {
      title: 'Two links from nothing',
      why: 'A chain is built from its last link to its first. Keep each colour at three, and put its fourth on top of what pops before it.',
      how: 'Stand the greens at the left wall, and the reds beside them. Lay the next pair across both. Lay the last with green on the reds, so that its red falls beside them.',
    },
    extend: {
      title: 'Extending',
      why: 'A chain that is ready need not be fired. Put its trigger on top of a new group, and that group becomes the first link.',
      how: 'Drop the blues beside the reds. Drop the next pair on them, blue below and red on top. Then drop the last blue one column further right.',
    },
    buildThree: {
      title: 'Three links from nothing',
      why: 'Pairs rarely come as you need them. A mixed pair can serve two columns at once, so look at the next two before you turn it.',
      how: 'Follow the faint blobs: blue, green and red columns from the left, each capped with the colour to its left. The last red fires it.',
    },
    fallingTail: {
      title: 'A falling tail',
      why: 'A chain can also grow at its end, which leaves the trigger free. Put three blobs past the last link, and the fourth on top of it.',
      how: 'Lay the yellows flat at the right wall. Lay the next yellows flat, one column further left. Then drop the red at the left wall.',
    },
    underTail: {
      title: 'A tail from below',
      why: 'The last link can lie under the one before it, with its fourth blob on top. That fills the floor, and leaves no bumps.',
      how: 'Lay the blues flat on the yellows, next to the green. Stand the next pair on the right-hand blue, yellow below. Then drop the red at the left wall.',
    },
    fiveLinks: {
      title: 'Your first five links',
      why: 'Five links send 69 nuisance, which nearly fills a field. They are the same stairs as before, from wall to wall.',
      how: 'Follow the faint blobs: columns of red, yellow, blue, green and red, each capped with the colour to its left. The last red goes by the right wall.',
    },
    counter: {
      title: 'Countering',
      why: 'Your attack first cancels the nuisance that waits for you. With no time for another link, make the last one larger.',
      how: 'Ten nuisance are coming, and this chain sends only five. Stand the greens on the green, so that six pop. Then drop the red beside the reds.',
    },
  },
  {
    pop: {
      title: '4つつなげて消す',
      why: '同じ色が縦か横に4つつながると消えます。斜めはつながりません。ルールはこれだけです。',
      how: 'ツモを右へ1列動かし、赤を3つの赤にくっつけて落としましょう。',
    },
    split: {
      title: 'ちぎり',
      why: '色の玉は宙に浮きません。段差に横向きで置くと2つに分かれるので、1手で2色を別々の場所に置けます。',
      how: 'ツモを1回右回転して落とします。赤は赤の上に残り、緑は緑の隣まで落ちます。',
    },
    twoLinks: {
      title: '2連鎖',
      why: '消えたあとに落ちて、また消えるのが連鎖です。2連鎖目は1連鎖目の8倍の得点になります。',
      how: 'ツモを2回まわして赤を下にし、落としましょう。赤が消えると、緑が落ちてつながります。',
    },
    stairs: {
      title: '階段積み',
      why: '黄色のように、4つ目を隣の列の上に乗せておきます。その列が消えると、3つの隣に落ちてきます。',
      how: 'ツモを右回転して落とし、緑の上に青、赤の上に緑を置きます。次の赤を赤の隣に落としましょう。',
    },
    sandwich: {
      title: '挟み込み',
      why: '間に別の色があるうちは消えません。間の色が消えると、上下がつながります。',
      how: 'ツモを右回転して左端に落とし、1列目に青、2列目に緑を置きます。次の赤を赤の上に落としましょう。',
    },
    nuisance: {
      title: 'おじゃまを消す',
      why: 'おじゃまは、つなげても消えません。隣で色が消えると一緒に消えるので、小さく消して連鎖を掘り出せます。',
      how: '赤を縦のまま右へ1列動かしてすき間に入れ、3つとも巻き込みましょう。',
    },
    gtr: {
      title: 'GTR',
      why: '盤面は6列しかないので、長い連鎖には折り返しが必要です。この形は、上から来た連鎖を床沿いに流します。',
      how: 'ツモを右回転して左端に落とし、赤、緑の順に置きます。次の赤を左端の上に乗せて発火しましょう。',
    },
    buildTwo: {
      title: '2連鎖を一から組む',
      why: '連鎖は最後に消える色から組みます。各色を3つで止め、4つ目は先に消える色の上に置きます。',
      how: '緑を左端に、赤をその隣に立てます。次のツモは2列にまたがせます。最後は緑を赤の上に乗せ、赤を隣に落としましょう。',
    },
    extend: {
      title: '連鎖を伸ばす',
      why: '完成した連鎖をすぐ打つ必要はありません。発火色を新しい色の上に乗せれば、1連鎖伸びます。',
      how: '青を赤の隣に落とします。次のツモも青を下にしてその上へ。最後の青をもう1列右に落としましょう。',
    },
    buildThree: {
      title: '3連鎖を一から組む',
      why: '欲しい色ばかりは来ません。2色のツモは2列に使えるので、ネクストを見てから向きを決めます。',
      how: '薄い色に合わせて、左から青、緑、赤の列を作り、それぞれの上に左隣の色を乗せます。最後の赤で発火です。',
    },
    fallingTail: {
      title: '連鎖尾：雪崩',
      why: '連鎖は後ろにも伸ばせます。発火点をふさがずに済みます。最後の色の先に3つ置き、4つ目をその色の上に乗せます。',
      how: '黄色を横にして右端へ。次の黄色も横にして1列左へ置きます。最後に赤を左端に落としましょう。',
    },
    underTail: {
      title: '連鎖尾：潜り込み',
      why: '最後の色を、1つ前の色の下に敷く形です。4つ目はその上に乗せます。床が埋まり、でこぼこができません。',
      how: '青を横にして、緑の隣の黄色の上に置きます。次は黄色を下にして右の青の上へ。最後に赤を左端に落としましょう。',
    },
    fiveLinks: {
      title: 'はじめての5連鎖',
      why: '5連鎖はおじゃま69個で、盤面がほぼ埋まります。これまでと同じ階段を、端から端まで並べるだけです。',
      how: '薄い色に合わせて、左から赤、黄、青、緑、赤の列を作り、上に左隣の色を乗せます。最後の赤は右端です。',
    },
    counter: {
      title: '相殺',
      why: '攻撃は、まず予告されたおじゃまを打ち消します。連鎖を伸ばす時間がなければ、最後に消える数を増やします。',
      how: 'おじゃまが10個来ますが、このままでは5個しか返せません。緑を緑の上に立てて6個消しにし、赤を赤の隣に落としましょう。',
    },
  },
);
