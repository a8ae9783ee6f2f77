import type { FaultReason } from '../../../bots/drills/exercise.ts';
import { translated } from '../../../ui/language.ts';

const some = (count: number, thing: string) => `${count} ${thing}${count === 1 ? '' : 's'}`;

export const exerciseWords = translated(
  {
    solved: 'Solved',
    failed: 'Not this way',
    watched: 'Now you try',
    retry: 'Retry',
    next: 'Next',
    solution: 'Solution',
    advice: {
      thinking: 'Thinking…',
      place: 'Put the piece where the outline is.',
      hold: 'Hold first, then put the piece where the outline is.',
      deadEnd: 'There is no solution from here. Undo a move.',
      noneFound: 'No way on was found from here. Undo a move.',
      noSolution: 'This puzzle has no solution.',
      gaveUp: 'The solver gave up: there are too many ways to try from here.',
      failed: 'The solver could not run. Try again.',
    },
    faults: {
      offShape: 'That piece is not where the shape has it.',
      noSpin: 'The T is in its slot, but its last move was not a turn.',
      blocked:
        'That piece is in its place, but too soon: the pieces to come can no longer finish the shape. Hold it, or place another first.',
      wrongColour: 'The ringed blob lies in a group that has another colour.',
      brokenChain:
        'After this pair, no colours can make the form fire. Groups that touch need different colours.',
      popped: 'Part of the form has popped before it was complete.',
      offSpot: 'That is not the marked place.',
      presses: 'That took more presses than it needs.',
      sameMistake: 'That is the move that you played in the game.',
      noBetter: 'There is a clearly better move than that.',
    } satisfies Record<FaultReason, string>,
    misses: {
      lines: (made: number, wanted: number) =>
        `You cleared ${some(made, 'line')}, and it takes ${wanted}.`,
      atOnce: (made: number, wanted: number) =>
        `Your largest clear was ${some(made, 'line')}, and it takes ${wanted}.`,
      combo: (move: number) => `Piece ${move} cleared nothing, so the combo broke.`,
      noSpin:
        'There was no T-spin. The T’s last move has to be a turn, into a slot with three of its corners filled.',
      spinLines: (made: number, wanted: number) =>
        `The T spun, but cleared ${some(made, 'line')} and not ${wanted}.`,
      otherSpin: {
        mini: 'That spin was only a mini: both corners beside the T’s point have to be filled.',
        full: 'That was a full T-spin, and not a mini.',
      },
      links: (made: number, wanted: number) =>
        `Your longest chain had ${some(made, 'link')}, and it takes ${wanted}.`,
      noPop: 'Nothing popped: no four of a colour came together.',
      attack: (made: number, wanted: number) =>
        `Your best chain sent ${made} nuisance, and it takes ${wanted}.`,
      left: (cells: number) => `${some(cells, 'cell')} did not go.`,
      hole: 'A piece covered a gap, and nothing could fill it after that.',
      other: 'The pieces ran out before the goal was reached.',
    },
  },
  {
    solved: 'クリア',
    failed: '失敗',
    watched: '今度は自分で',
    retry: 'やり直す',
    next: '次へ',
    solution: '答え',
    advice: {
      thinking: '考え中…',
      place: '枠の場所に置きましょう。',
      hold: 'ホールドしてから、枠の場所に置きましょう。',
      deadEnd: 'ここからは解けません。一手戻しましょう。',
      noneFound: 'ここからの手順が見つかりませんでした。一手戻しましょう。',
      noSolution: 'このパズルには解がありません。',
      gaveUp: '手が多すぎて、ここからは調べきれませんでした。',
      failed: '探索を実行できませんでした。もう一度お試しください。',
    },
    faults: {
      offShape: 'そのミノは形と違う場所にあります。',
      noSpin: 'Tミノは入りましたが、最後の操作が回転ではありませんでした。',
      blocked:
        '場所は合っていますが、置くのが早すぎて残りを組めません。ホールドするか、別のミノを先に置きましょう。',
      wrongColour: '丸印の場所には別の色が必要です。',
      brokenChain: 'この置き方では、どの色でも連鎖になりません。隣り合う組は別の色にしましょう。',
      popped: '完成する前に形の一部が消えました。',
      offSpot: '印と違う場所です。',
      presses: '必要より入力が多すぎます。',
      sameMistake: 'ゲームのときと同じ手です。',
      noBetter: 'もっと良い手があります。',
    },
    misses: {
      lines: (made, wanted) => `消したのは${made}ラインです。${wanted}ライン必要です。`,
      atOnce: (made, wanted) => `一度に消したのは最大${made}ラインです。${wanted}ライン必要です。`,
      combo: (move) => `${move}手目で何も消えず、RENが途切れました。`,
      noSpin: 'Tスピンになりませんでした。四隅のうち3つが埋まった穴に、最後に回転で入れます。',
      spinLines: (made, wanted) =>
        `Tスピンで消えたのは${made}ラインです。${wanted}ライン必要です。`,
      otherSpin: {
        mini: 'Tスピンミニでした。Tの凸側の角が両方埋まっている必要があります。',
        full: 'ミニではなく通常のTスピンでした。',
      },
      links: (made, wanted) => `最大${made}連鎖でした。${wanted}連鎖が必要です。`,
      noPop: '同じ色が4つつながらず、何も消えませんでした。',
      attack: (made, wanted) => `送ったおじゃまは${made}個です。${wanted}個必要です。`,
      left: (cells) => `${cells}マス残りました。`,
      hole: 'すき間をふさいだため、埋められなくなりました。',
      other: '条件を満たす前にツモがなくなりました。',
    },
  },
);
