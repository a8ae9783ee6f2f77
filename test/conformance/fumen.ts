import * as v from 'valibot';
import { readText } from '../../src/formats/links/read.ts';
import { boardText, defineRunner, expectSame } from './runner.ts';

const Field = boardText(/^[.IJLOSTZX]{10}$/);
const Vector = v.object({
  input: v.string(),
  pages: v.number(),
  field: Field,
  comment: v.string(),
  operation: v.nullable(
    v.object({ piece: v.string(), cells: v.array(v.tuple([v.number(), v.number()])) }),
  ),
  lastField: Field,
});

export const fumen = defineRunner(Vector, (vector) => {
  const opened = readText(vector.input, 'chains');
  if (opened.kind !== 'study') throw new Error('it opened no study');
  const { game, pages } = opened.study;
  const [{ board, piece, comment }] = pages;
  expectSame('game', game, 'lines');
  expectSame('pages', pages.length, vector.pages);
  expectSame('field', board.rows, vector.field);
  expectSame('last field', pages.at(-1)?.board.rows, vector.lastField);

  const cells = vector.operation?.cells.map((cell) => `${vector.operation?.piece} ${cell}`) ?? [];
  expectSame('piece', piece.map(({ kind, x, y }) => `${kind} ${x},${y}`).sort(), cells.sort());

  // A quiz leaves the comment and becomes the queue and hold, so this puts it back.
  const [current = '', ...next] = [...(piece[0]?.kind ?? ''), ...board.queue];
  const quiz = `#Q=[${board.hold ?? ''}](${current})${next.join('')}`;
  const hasQuiz = board.queue.length > 0 || board.hold !== null;
  const whole = hasQuiz ? quiz + (comment && `;${comment}`) : comment;
  expectSame('comment', whole, vector.comment);
});
