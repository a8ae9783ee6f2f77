import { TICKS_PER_SECOND } from '../../engine/time.ts';
import type { Problem } from '../../formats/problem.ts';
import { formatNumber } from '../format.ts';
import { translated } from '../language.ts';

type Wording = { [Code in Problem['code']]: (problem: Problem & { code: Code }) => string };

/** The part of a value that the path to a fault lies in, as far as a player would know it. */
function partAt(where: string) {
  if (/^(base64|deflate|data)$/.test(where)) return 'letters';
  if (where.startsWith('log')) return 'moves';
  if (/^(game\.setup|setup|variant)/.test(where)) return 'rules';
  return where.startsWith('game') ? 'position' : 'other';
}

/** A limit in the unit that its message uses. */
function amountOf(what: string, limit: number): string {
  if (what === 'ticks') return formatNumber(limit / TICKS_PER_SECOND / 3600);
  return formatNumber(what === 'size' || what === 'unpacked' ? limit / 1e6 : limit);
}

/** Options of an address whose names are too short for a sentence. */
const IN_FULL: Partial<Record<string, string>> = {
  pps: 'speed (pps)',
  lock: 'lock delay',
  garbage: 'garbage interval',
  cells: 'number of starting cells',
  pop: 'number of blobs to pop',
};

const words = translated<Wording>(
  {
    unknownPage: ({ text }) => `There is no page called “${text}”.`,
    unknownGame: ({ text }) => `There is no game called “${text}”. The games are lines and chains.`,
    unknownMode: ({ text }) => `This game has no mode called “${text}”.`,
    badNumber: ({ name, text, min, max }) =>
      `The ${IN_FULL[name] ?? name} must be a whole number from ${min} to ${max}, not “${text}”.`,
    badDecimal: ({ name, text, min, max }) =>
      `The ${IN_FULL[name] ?? name} must be a number from ${min} to ${max}, not “${text}”.`,
    badChoice: ({ name, text, values }) =>
      `“${name}” must be one of ${values.join(', ')}, not “${text}”.`,
    idleOption: ({ name }) =>
      `The “${name}” option does not go with the chosen end rule or gravity.`,
    needlessOption: ({ name }) => `This mode has no “${name}” option.`,
    unknownLetter: ({ letter, allowed }) =>
      `Unknown letter “${letter}”. These can be used: ${allowed}`,
    raggedRows: ({ row, cells, expected }) =>
      `The rows differ in length: row ${row} has ${cells} cells, and the first has ${expected}.`,
    badWidth: ({ found, min, max }) =>
      `The board is ${found} cells wide, and its width must be ${min === max ? min : `${min} to ${max}`}.`,
    badHeight: ({ found, max }) =>
      `The board has ${found} rows, and the most it can have is ${max}.`,
    badQueue: ({ text }) => `“${text}” does not make whole pieces for the queue or hold.`,
    shortPattern: ({ needed }) => `The pattern is too short: this clear takes ${needed} pieces.`,
    badPattern: ({ text }) =>
      `The pattern cannot be read${text && ` from “${text}”`}. One looks like *p4, I,*p4 or [^T]p3,*.`,
    tooLarge: ({ what, limit }) => {
      const unit = {
        size: 'MB',
        unpacked: 'MB of contents',
        ticks: 'hours of play',
        actions: 'actions',
        text: 'characters',
        queue: 'queued pieces',
        queues: 'queues',
        pages: 'moves and boards',
        lines: 'lines',
        name: 'characters in a name',
        accents: 'accents on one letter',
        comment: 'characters of comment and queue (a Japanese character counts as 6)',
      }[what];
      return `This is too large: the limit is ${amountOf(what, limit)} ${unit}.`;
    },
    nothingToOpen: () =>
      'There is no link or board here. Paste a link, or a board as rows of letters.',
    nothingToEmbed: () => 'This link has no board, line or replay in it to show here.',
    mixedGames: () =>
      'The letters mix two games: I J L S T Z X are Lines, and R G B Y P are Chains.',
    unknownAddress: () =>
      'This web address is not a fumen, puyop, Ishikawa, Puyo Nexus or Ochimono link to a board.',
    databaseLink: () =>
      'This link is only a key in the Puyo Nexus database, and cannot be read offline. Use a link with “chain=” in it.',
    unsupportedCell: () =>
      'The board has an unsupported kind of cell, such as a wall or a hard nuisance blob.',
    unclearEnd: () => 'It is not clear where the link ends. Paste it alone, on one line.',
    tooNested: () => 'The link is wrapped in too many other links.',
    unknownGoal: ({ text }) => `The puzzle has an unknown kind of goal (“${text}”).`,
    unfitSize: ({ width, height }) =>
      `This format holds only a field ${width} wide and ${height} high. The size is under Boards (☰).`,
    unfitHeight: ({ found, max }) =>
      `The stack is ${found} rows tall, and this format holds only ${max}.`,
    unfitGoal: ({ max }) => `This format holds only Chains goals with a number up to ${max}.`,
    damaged: ({ where }) => {
      const cause = {
        letters: 'some of its characters have been changed or lost',
        moves: 'its moves cannot be read',
        rules: 'its mode or rules cannot be read',
        position: 'its position is not one that a game can have',
        other: 'part of it is missing or makes no sense',
      }[partAt(where)];
      return `The data is damaged: ${cause}.`;
    },
    badLink: ({ text }) => `The link is damaged at “${text}”.`,
    dropLeftOut: ({ afterPairs }) =>
      `This link drops nuisance ${afterPairs > 0 ? `after pair ${afterPairs}` : 'before the first pair'}. A queue cannot hold that, so it is left out, with any later drop.`,
    rowLeftOut: ({ count }) =>
      `This link has a second hidden row, which this game lacks. Blobs left out: ${count}.`,
    noSuchReplay: () => 'That replay is not on this device.',
    unreadStorage: () => 'What is saved on this device cannot be read just now.',
    noPieces: () => 'This puzzle has no pieces to play.',
    notPieces: () =>
      'There is nothing to practise here. It takes a fumen whose coloured cells are whole tetrominoes.',
    tooManyPieces: () => 'A shape to practise can have up to 30 pieces.',
    cannotBuild: () => 'No order of pieces can build this shape.',
    noSuchMistake: () => 'That position is not on this device.',
    nothingToPlay: () =>
      'No piece can be played here: the queue is used up, or the way in is blocked.',
    badGoal: () => 'This puzzle’s goal is missing, or is not one that this game has.',
    cutShort: () => 'The data is cut short. Part of it may have been lost on the way.',
    otherKind: () => 'This is not a kind of data that Ochimono can open here.',
    badRelay: ({ text }) =>
      `“${text}” is not a relay’s address. One looks like wss://relay.example/mqtt, and has no password in it.`,
    insecureRelay: ({ text }) =>
      `The relay at ${text} has no secure connection, so a browser will not reach it from an https site. It needs an address that starts with wss://.`,
    brokenRoomLink: () =>
      'This link has been cut short or changed on its way. Ask your friend to send it again, and open the whole of it.',
    otherProtocol: () =>
      'You and your friend have different versions of Ochimono. Both of you should update, and then open a new room.',
    noSuchRoom: () =>
      'This address leads to a room only in the browser that opened it. To play, ask your friend for the invitation link.',
    badJson: () => 'The data is cut short or damaged, so it cannot be read.',
    unsupported: ({ name }) =>
      `This uses “${name}”, which this version of Ochimono does not have. A newer version may open it.`,
    newerVersion: () => 'This was made by a newer version of Ochimono. Update the app to open it.',
  },
  {
    unknownPage: ({ text }) => `「${text}」というページはありません。`,
    unknownGame: ({ text }) =>
      `「${text}」というゲームはありません。lines か chains を指定してください。`,
    unknownMode: ({ text }) => `「${text}」というモードはありません。`,
    badNumber: ({ name, text, min, max }) =>
      `${name} は${min}〜${max}の整数にしてください。「${text}」は使えません。`,
    badDecimal: ({ name, text, min, max }) =>
      `${name} は${min}〜${max}の数にしてください。「${text}」は使えません。`,
    badChoice: ({ name, text, values }) =>
      `${name} には ${values.join('、')} のいずれかを指定してください（指定: ${text}）。`,
    idleOption: ({ name }) => `「${name}」は、この終了条件や落下速度では使えません。`,
    needlessOption: ({ name }) => `このモードに「${name}」の設定はありません。`,
    unknownLetter: ({ letter, allowed }) =>
      `「${letter}」は使えない文字です。使える文字: ${allowed}`,
    raggedRows: ({ row, cells, expected }) =>
      `行の長さがそろっていません。1行目は${expected}マス、${row}行目は${cells}マスです。`,
    badWidth: ({ found, min, max }) =>
      `幅が${found}マスです。${min === max ? min : `${min}〜${max}`}マスにしてください。`,
    badHeight: ({ found, max }) => `${found}段あります。上限は${max}段です。`,
    badQueue: ({ text }) => `「${text}」はツモやホールドとして読めません。`,
    shortPattern: ({ needed }) => `パターンが短すぎます。全消しには${needed}個のミノが必要です。`,
    badPattern: ({ text }) =>
      `パターン${text && `の「${text}」`}を読めません。*p4、I,*p4、[^T]p3,* のように書いてください。`,
    tooLarge: ({ what, limit }) => {
      const unit = {
        size: 'MB',
        unpacked: 'MB（展開後）',
        ticks: '時間',
        actions: '操作',
        text: '文字',
        queue: '手',
        queues: '通り',
        pages: '手',
        lines: '行',
        name: '文字（名前）',
        accents: '個（1文字に付く結合記号）',
        comment: '文字（コメントとツモの合計。全角は6文字分）',
      }[what];
      return `大きすぎます。上限は${amountOf(what, limit)}${unit}です。`;
    },
    nothingToOpen: () =>
      'リンクも盤面も見つかりません。リンクか、文字で書いた盤面を貼り付けてください。',
    nothingToEmbed: () => 'このリンクには、ここに表示できる盤面、手順、リプレイがありません。',
    mixedGames: () =>
      '2つのゲームの文字が混ざっています。I J L S T Z X はライン、R G B Y P はチェインの文字です。',
    unknownAddress: () =>
      'このURLは開けません。テト譜、puyop、石川式、Puyo Nexus、Ochimono の盤面リンクに対応しています。',
    databaseLink: () =>
      'Puyo Nexus のデータベースを指すリンクは、オフラインでは読めません。「chain=」を含むリンクを使ってください。',
    unsupportedCell: () => '壁や固いおじゃまなど、対応していない種類のマスがあります。',
    unclearEnd: () => 'リンクの終わりがわかりません。リンクだけを1行で貼り付けてください。',
    tooNested: () => 'リンクの入れ子が深すぎます。',
    unknownGoal: ({ text }) => `対応していないクリア条件です（${text}）。`,
    unfitSize: ({ width, height }) =>
      `この形式で書き出せるのは${width}列×${height}段の盤面だけです。大きさは「盤面」（☰）で変えられます。`,
    unfitHeight: ({ found, max }) =>
      `${found}段あります。この形式で書き出せるのは${max}段までです。`,
    unfitGoal: ({ max }) =>
      `この形式で書き出せるのは、数が${max}までのチェインのクリア条件だけです。`,
    damaged: ({ where }) => {
      const cause = {
        letters: '文字の一部が変わっているか、欠けています',
        moves: '操作の記録を読み取れません',
        rules: 'モードかルールを読み取れません',
        position: 'ありえない局面です',
        other: '一部が欠けているか、正しくありません',
      }[partAt(where)];
      return `データが壊れています。${cause}。`;
    },
    badLink: ({ text }) => `リンクの「${text}」の部分が壊れています。`,
    dropLeftOut: ({ afterPairs }) =>
      `このリンクでは${afterPairs > 0 ? `${afterPairs}手目のあと` : '1手目の前'}におじゃまが降ります。ツモには含められないため、それ以降のおじゃまは省きました。`,
    rowLeftOut: ({ count }) =>
      `このリンクには見えない段が2段あります。上の段の${count}個は省きました。`,
    noSuchReplay: () => 'このリプレイは端末にありません。',
    unreadStorage: () => 'この端末に保存したデータを、いまは読み込めません。',
    noPieces: () => 'このパズルにはツモがありません。',
    notPieces: () =>
      '練習できる形がありません。色つきのマスがミノの形になっているテト譜が必要です。',
    tooManyPieces: () => '練習できるのは30ミノまでです。',
    cannotBuild: () => 'どの順番でもこの形は組めません。',
    noSuchMistake: () => 'その局面はこの端末にありません。',
    nothingToPlay: () => 'ここでは置けません。ツモがないか、出現位置がふさがっています。',
    badGoal: () => 'クリア条件がないか、このゲームでは使えない条件です。',
    cutShort: () => 'データが途中で切れています。',
    otherKind: () => 'ここでは開けない種類のデータです。',
    badRelay: ({ text }) =>
      `「${text}」は中継サーバーのアドレスではありません。wss://relay.example/mqtt のような形で、パスワードは含めません。`,
    insecureRelay: ({ text }) =>
      `中継サーバー（${text}）は暗号化されていないため、httpsのサイトからは接続できません。wss:// で始まるアドレスが必要です。`,
    brokenRoomLink: () =>
      'このリンクは途中で切れているか、書き換わっています。もう一度送ってもらい、最後まで開いてください。',
    otherProtocol: () =>
      '相手とバージョンが違います。ふたりともアプリを更新してから、新しい部屋を作ってください。',
    noSuchRoom: () =>
      'このアドレスは、部屋を開いたブラウザーでしか使えません。対戦するには招待リンクを送ってもらってください。',
    badJson: () => 'データが途中で切れているか壊れているため、読み込めません。',
    unsupported: ({ name }) =>
      `このバージョンにはない「${name}」が使われています。新しいバージョンなら開けるかもしれません。`,
    newerVersion: () =>
      '新しいバージョンで作られたデータです。アプリを更新してから開いてください。',
  },
);

export function describeProblem(problem: Problem): string {
  const describe = words()[problem.code] as (problem: Problem) => string;
  return describe(problem);
}

const NAMES_SHOWN = 5;

/** The first few of the things that this release lacks, in brackets. Empty if there are none. */
export function listNames(names: ReadonlySet<string>): string {
  const more = names.size > NAMES_SHOWN ? ', …' : '';
  return names.size > 0 ? `(${[...names].slice(0, NAMES_SHOWN).join(', ')}${more})` : '';
}
