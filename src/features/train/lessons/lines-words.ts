import { translated } from '../../../ui/language.ts';

export const linesLessons = translated(
  {
    flat: {
      title: 'Stack flat',
      why: 'A row clears only when it is full, and a covered gap can never be filled. A flat top has room for any piece.',
      how: 'Drop the square as it is. Turn the T twice and move it to the left wall. Turn the J twice and move it to the right wall.',
    },
    steps: {
      title: 'S and Z need a step',
      why: 'On flat ground an S or a Z always covers a gap. So keep a step one cell high somewhere, for when they come.',
      how: 'Move the Z two columns left, and drop it. Move the S three columns right, and drop it.',
    },
    hold: {
      title: 'Hold',
      why: 'A piece that fits nowhere need not spoil the stack. Hold keeps it for later, and gives you the next one.',
      how: 'Hold the S: swipe up, tap the hold box, or press its key. Then move the square over the gap, and drop it.',
    },
    quad: {
      title: 'Quad',
      why: 'Four rows at once score twice as much as four singles, and attack in a match. So players keep one column open.',
      how: 'Turn the T twice and drop it into the dip on the left. Then stand the long piece up, and drop it at the right wall.',
    },
    tuck: {
      title: 'Tuck',
      why: 'A piece can still move after it has landed, until you lock it. That lets you fill a gap under a roof.',
      how: 'Move the square over the opening. Soft drop it to the floor: drag down slowly, or hold Down. Move it right twice, and lock it with a hard drop. The next square fills the opening.',
    },
    dig: {
      title: 'Digging',
      why: 'A hole cannot be filled while a row lies over it. Clear that row first, and the hole opens by itself.',
      how: 'Move the J to the left wall and drop it, to clear the top row. Then stand the long piece in the hole that has opened.',
    },
    nextHole: {
      title: 'Mind the next hole',
      why: 'What a piece leaves behind stays on top. Of the ways to fill a hole, take the one that leaves the next hole open.',
      how: 'Turn the J twice and move it one column left, so that its rest lies away from the lower hole. Then stand the long piece in that hole.',
    },
    combo: {
      title: 'Combo',
      why: 'Each piece in a row that clears a line adds to a combo, and attacks harder. In a well four wide, three spare cells keep it going.',
      how: 'Turn the J twice and drop it at the right wall. Turn the L twice and drop it at the left of the well. Lay the long piece across.',
    },
    spinDouble: {
      title: 'T-spin double',
      why: 'A T can turn into a slot that it cannot fall into. Two rows cleared this way attack as hard as a quad, for half the stack.',
      how: 'Turn the T clockwise once. Soft drop it to the bottom: drag down slowly, or hold Down. Turn it clockwise again, and lock it with a hard drop.',
    },
    roof: {
      title: 'Give it a roof',
      why: 'A T-shaped dip is not yet a T-slot: a spin needs three filled corners. One cell over either side makes the third.',
      how: 'Move the square two columns left, so that it overhangs the dip. Turn the T clockwise, soft drop it to the bottom, turn it clockwise again and lock it.',
    },
    slot: {
      title: 'Build a T-slot',
      why: 'A slot is a notch, a gap of three over it, and a roof. An L or a J makes one side, and an S or a Z brings the roof.',
      how: 'Turn the L clockwise and drop it at the left wall. Drop the Z as it is. Turn the T anticlockwise, move it two left, soft drop it, and turn it anticlockwise again.',
    },
    spinTriple: {
      title: 'T-spin triple',
      why: 'When a turn is blocked, the piece tries places nearby. One of them is two rows down, and reaches a slot that looks sealed.',
      how: 'Soft drop the T as it is. Move it left twice, under the roof. Turn it clockwise, and it kicks down into the slot. Then lock it.',
    },
    allClear: {
      title: 'All clear',
      why: 'An empty field earns the largest bonus there is. Count the gap: twelve cells are three pieces, so nothing may stick out.',
      how: 'Move the L two columns right. Drop the square at the right wall. Turn the last L twice, and fit it onto the first.',
    },
    opener: {
      title: 'A first opener',
      why: 'The first seven pieces are always one of each, so a game can start with a plan. This one, TKI, has a T-spin double ready by the seventh.',
      how: 'Put each piece on the faint cells of its colour. Turn the T anticlockwise, soft drop it into the third column, and turn it anticlockwise again.',
    },
  },
  {
    flat: {
      title: '平らに積む',
      why: '横一列がそろうと消えますが、ふさいだすき間は埋められません。上が平らなら、どのミノも置けます。',
      how: '四角はそのまま落とします。Tは2回まわして左端へ、Jは2回まわして右端へ置きましょう。',
    },
    steps: {
      title: 'SとZには段差',
      why: 'SとZは、平らな所に置くと必ずすき間ができます。1段の段差をどこかに残しておきましょう。',
      how: 'Zを左へ2列動かして落とします。Sは右へ3列動かして落としましょう。',
    },
    hold: {
      title: 'ホールド',
      why: '合う場所のないミノを無理に置く必要はありません。ホールドで取っておくと、次のミノが出ます。',
      how: 'Sをホールドします（上スワイプ、ホールド枠のタップ、またはキー）。次の四角をすき間に落としましょう。',
    },
    quad: {
      title: '4ライン消し',
      why: '4ラインを一度に消すと、1ラインずつの2倍の得点になり、対戦では攻撃になります。そのために1列を空けて積みます。',
      how: 'Tを2回まわして左のくぼみに入れます。次にIを縦にして右端に落としましょう。',
    },
    tuck: {
      title: '横入れ',
      why: 'ミノは着地したあとも、固定するまで動かせます。屋根の下のすき間はこうして埋めます。',
      how: '四角を穴の上から、ゆっくり下へドラッグ（または下キー）して床まで下ろします。右へ2列動かして固定し、次の四角で穴を埋めましょう。',
    },
    dig: {
      title: '掘り',
      why: '上に段がかぶさっている穴は埋められません。先にその段を消せば、穴が開きます。',
      how: 'Jを左端に落として一番上の段を消します。開いた穴にIを縦にして入れましょう。',
    },
    nextHole: {
      title: '次の穴をふさがない',
      why: 'ミノの消えなかった部分は上に残ります。穴を埋めるときは、次の穴をふさがない向きを選びます。',
      how: 'Jを2回まわして左へ1列動かし、下の穴の上に何も残らないようにします。次にIを縦にしてその穴に入れましょう。',
    },
    combo: {
      title: 'REN',
      why: '続けてラインを消すとRENになり、攻撃が増えます。幅4の溝では、3マスを残していくと続きます。',
      how: 'Jを2回まわして右端へ。Lを2回まわして溝の左側へ。最後にIを横のまま溝に落としましょう。',
    },
    spinDouble: {
      title: 'Tスピンダブル',
      why: 'Tミノは、落とすだけでは入らない穴にも回して入れられます。半分の段数で、4ライン消しと同じ攻撃になります。',
      how: 'Tを1回右回転し、ソフトドロップ（ゆっくり下へドラッグ、または下キー）で下まで下ろします。もう一度右回転し、ハードドロップで固定しましょう。',
    },
    roof: {
      title: '屋根をつける',
      why: 'T字のくぼみだけではTスピンになりません。四隅のうち3つが必要です。片側に1マスの屋根をつけましょう。',
      how: '四角を左へ2列動かし、くぼみに張り出させます。Tを右回転してソフトドロップし、もう一度右回転して固定しましょう。',
    },
    slot: {
      title: 'Tスピンの形を作る',
      why: '必要なのは、1マスの穴、その上の幅3のすき間、そして屋根です。LやJで片側を、SやZで屋根を作れます。',
      how: 'Lを右回転して左端へ。Zはそのまま落とします。Tを左回転して左へ2列動かし、ソフトドロップしてもう一度左回転しましょう。',
    },
    spinTriple: {
      title: 'Tスピントリプル',
      why: '回転できないとき、ミノは近くの場所を順に試します。その1つは2段下で、ふさがって見える穴にも届きます。',
      how: 'Tをそのままソフトドロップし、左へ2列動かして屋根の下へ入れます。右回転すると穴に入るので、固定しましょう。',
    },
    allClear: {
      title: '全消し',
      why: '盤面を空にすると最大のボーナスです。すき間は12マスでちょうど3ミノ分なので、はみ出してはいけません。',
      how: 'Lを右へ2列動かして落とし、四角を右端へ。最後のLは2回まわして、最初のLにはめ込みましょう。',
    },
    opener: {
      title: 'はじめての開幕テンプレ',
      why: '最初の7ミノは必ず1種類ずつなので、手順を決めておけます。この「開幕TSD」は7手目でTスピンダブルを打てます。',
      how: '各ミノを同じ色の薄いマスに置きます。Tは左回転して3列目にソフトドロップし、もう一度左回転しましょう。',
    },
  },
);
