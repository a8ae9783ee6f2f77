import { translated } from '../../ui/language.ts';

export const hintWords = translated(
  {
    thinking: 'Thinking…',
    playItOut: 'Play it out',
    builds: 'Builds on',
    inMoves: (name: string, moves: number) => (moves === 1 ? `${name} now` : `${name} in ${moves}`),
    holdFirst: 'hold first',
    columns: (columns: string) => `at ${columns}`,
    tuck: (move: number) => (move === 1 ? 'needs a tuck' : `tuck in move ${move}`),
    worth: (points: string, nuisance: string) => `${points} points, ${nuisance} nuisance`,
    sends: (rows: number) => `sends ${rows}`,
    forecast: (links: number) => `perhaps ${links} links`,
    ifColoursCome: ', if the colours come',
    rules: {
      lines:
        'The bot plays only Standard and League rules, on a field of 10 × 20. Rules are under Boards (☰).',
      chains:
        'The bot plays only groups of four, on a field of 6 × 12. Change the size and rules under Boards (☰).',
    },
    refusals: {
      noQueue: 'A hint needs a piece: add some under Queue, or press Play.',
      noPiece: 'No piece can come in. Make room at the top.',
      failed: 'The bot could not answer. Try again.',
    },
  },
  {
    thinking: '考え中…',
    playItOut: '手順を再生',
    builds: '形を整える',
    inMoves: (name, moves) => (moves === 1 ? `今すぐ${name}` : `${moves}手で${name}`),
    holdFirst: '先にホールド',
    columns: (columns) => `${columns}列目`,
    tuck: (move) => (move === 1 ? '差し込み' : `${move}手目で差し込み`),
    worth: (points, nuisance) => `${points}点 おじゃま${nuisance}個`,
    sends: (rows) => `火力${rows}`,
    forecast: (links) => `${links}連鎖の見込み`,
    ifColoursCome: '（ツモ次第）',
    rules: {
      lines:
        'CPUが考えられるのは、10×20の標準とリーグのルールだけです。ルールは「盤面」（☰）で変えられます。',
      chains:
        'CPUが考えられるのは、6×12で4個消しのときだけです。大きさとルールは「盤面」（☰）で変えられます。',
    },
    refusals: {
      noQueue: 'ヒントにはツモが必要です。「ツモ」で追加するか、「プレイ」を押してください。',
      noPiece: 'ツモが出られません。上に空きを作ってください。',
      failed: 'ヒントを出せませんでした。もう一度お試しください。',
    },
  },
);
