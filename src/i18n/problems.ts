import type { Problem } from '../formats/problem.ts';
import { formatNumber } from './format.ts';
import { translated } from './language.ts';

type Wording = { [Code in Problem['code']]: (problem: Problem & { code: Code }) => string };

const words = translated<Wording>(
  {
    unknownPage: ({ text }) => `There is no page called “${text}”.`,
    unknownGame: ({ text }) => `There is no game called “${text}”. The games are lines and chains.`,
    unknownMode: ({ text }) => `This game has no mode called “${text}”.`,
    badNumber: ({ name, text, min, max }) =>
      `The ${name} must be a whole number from ${min} to ${max}, not “${text}”.`,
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
    tooLarge: ({ what, limit }) => {
      const unit = {
        size: 'bytes',
        unpacked: 'bytes once unpacked',
        ticks: 'ticks of play',
        actions: 'actions',
        text: 'characters',
        queue: 'queued pieces',
      }[what];
      return `This is too large: the limit is ${formatNumber(limit)} ${unit}.`;
    },
    damaged: ({ where }) => `The data is damaged (at “${where}”).`,
    noSuchReplay: () =>
      'That replay is not on this device. Replays are kept for your best and your latest games.',
    cutShort: () => 'The data is cut short. Part of it may have been lost on the way.',
    otherKind: () => 'This is not a kind of data that Ochimono can open here.',
    newerVersion: () => 'This was made by a newer version of Ochimono. Update the app to open it.',
  },
  {
    unknownPage: ({ text }) => `「${text}」というページはありません。`,
    unknownGame: ({ text }) =>
      `「${text}」というゲームはありません。lines か chains を指定してください。`,
    unknownMode: ({ text }) => `「${text}」というモードはありません。`,
    badNumber: ({ name, text, min, max }) =>
      `${name} は${min}〜${max}の整数にしてください。「${text}」は使えません。`,
    needlessOption: ({ name }) => `このモードに「${name}」の設定はありません。`,
    unknownLetter: ({ letter, allowed }) =>
      `「${letter}」は使えない文字です。使える文字: ${allowed}`,
    raggedRows: ({ row, cells, expected }) =>
      `行の長さがそろっていません。1行目は${expected}マス、${row}行目は${cells}マスです。`,
    badWidth: ({ found, min, max }) =>
      `幅が${found}マスです。${min === max ? min : `${min}〜${max}`}マスにしてください。`,
    badHeight: ({ found, max }) => `${found}段あります。上限は${max}段です。`,
    badQueue: ({ text }) => `「${text}」はツモやホールドとして読めません。`,
    tooLarge: ({ what, limit }) => {
      const unit = {
        size: 'バイト',
        unpacked: 'バイト（展開後）',
        ticks: 'フレーム',
        actions: '操作',
        text: '文字',
        queue: '手',
      }[what];
      return `大きすぎます。上限は${formatNumber(limit)}${unit}です。`;
    },
    damaged: ({ where }) => `データが壊れています（場所: ${where}）。`,
    noSuchReplay: () =>
      'このリプレイは端末にありません。残るのはベスト記録と最近のゲームのリプレイです。',
    cutShort: () => 'データが途中で切れています。',
    otherKind: () => 'ここでは開けない種類のデータです。',
    newerVersion: () =>
      '新しいバージョンで作られたデータです。アプリを更新してから開いてください。',
  },
);

export function describeProblem(problem: Problem): string {
  const describe = words()[problem.code] as (problem: Problem) => string;
  return describe(problem);
}
