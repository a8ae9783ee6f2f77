import { translated } from '../../ui/language.ts';

export const puzzleWords = translated(
  {
    lessons: 'Lessons',
    moves: (count: number) => (count === 1 ? 'One move' : `${count} moves`),
    progress: (solved: number, all: number) => `${solved} of ${all}`,
    numbered: (number: number) => `Puzzle ${number}`,
    shared: 'Shared puzzle',
    allPuzzles: 'All puzzles',
    practise: (drill: string) => `Practise: ${drill}`,
    nextLesson: (title: string) => `Next lesson: ${title}`,
    lessonsAndPuzzles: 'Lessons and set puzzles',
  },
  {
    lessons: 'レッスン',
    moves: (count) => `${count}手`,
    progress: (solved, all) => `${solved} / ${all}`,
    numbered: (number) => `第${number}問`,
    shared: '共有されたパズル',
    allPuzzles: 'パズル一覧',
    practise: (drill) => `特訓：${drill}`,
    nextLesson: (title) => `次のレッスン：${title}`,
    lessonsAndPuzzles: 'レッスンと問題集',
  },
);
