/**
 * A comment that starts `#Q=[hold](current)next` gives the pieces to come. Up to a semicolon or the
 * end they may have spaces between them. Otherwise they end at the first space, and text follows.
 */
const QUIZ =
  /^#Q= *\[([IJLOSTZ]?)\] *\(([IJLOSTZ]?)\)([IJLOSTZ ]*(?=;|$)|[IJLOSTZ]*(?![A-Z]))(?:;|\s*)/i;

interface Quiz {
  hold: string;
  queue: string;
  /** The rest of the comment. */
  text: string;
}

export function parseQuiz(comment: string): Quiz {
  const [quiz = '', hold = '', current = '', next = ''] = QUIZ.exec(comment) ?? [];
  const queue = (current + next).replaceAll(' ', '').toUpperCase();
  return { hold: hold.toUpperCase(), queue, text: comment.slice(quiz.length) };
}

export function makeQuiz({ hold, queue, text }: Quiz): string {
  if (!hold && !queue) return text;
  return `#Q=[${hold}](${queue.slice(0, 1)})${queue.slice(1)}${text && `;${text}`}`;
}

/** Without the piece of this kind, which may have come by way of the hold. */
export function afterTaking(quiz: Quiz, kind?: string): Quiz {
  const { hold, queue } = quiz;
  if (!kind) return quiz;
  if (kind === queue[0]) return { ...quiz, queue: queue.slice(1) };
  if (kind === hold) return { ...quiz, queue: queue.slice(1), hold: queue.slice(0, 1) };
  if (kind === queue[1] && !hold) return { ...quiz, queue: queue.slice(2), hold: queue[0] };
  return quiz;
}

/** Where there is no current piece, the held one takes its place. */
function refilled(comment: string): string {
  const { hold, queue, text } = parseQuiz(comment);
  const lacksCurrent = QUIZ.exec(comment)?.[2] === '';
  return lacksCurrent ? makeQuiz({ hold: '', queue: hold + queue, text }) : comment;
}

/** The comment of the next page, if that has none of its own. A quiz moves on by the piece locked. */
export const commentAfter = (comment: string, locked?: string): string =>
  refilled(makeQuiz(afterTaking(parseQuiz(refilled(comment)), locked)));
