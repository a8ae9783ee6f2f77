import type { GameName } from '../../../engine/setup.ts';
import type { Lesson, LessonName } from './lesson.ts';
import { MATCH_LESSONS } from './match-lessons.ts';

const lesson = (
  name: LessonName,
  text: string,
  steps: string,
  drill: string,
  more?: Partial<Lesson>,
): Lesson => ({ name, text, steps, drill, ...more });

/** In the order in which they are taught. Their names make their ids, which are permanent. */
export const LESSONS: Record<GameName, Lesson[]> = {
  lines: [
    lesson(
      'flat',
      'lines 2+ all|O T J|...X..X... X.XX..XXX.',
      ', cw*2 left*3, cw*2 right*4',
      'finesse',
    ),
    lesson('steps', 'lines 1+ all|Z S|XX..XX..XX', 'left*2, right*3', 'finesse'),
    lesson('hold', 'clear 0 all|S O|XXXXXXX..X XXXXXXX..X', 'hold right*3', 'all-clear'),
    lesson(
      'quad',
      'linesAtOnce 4 all|T I|X...XXXXX. XX.XXXXXX. XXXXXXXXX. XXXXXXXXX.',
      'cw*2 left*2, cw right*4',
      'finesse',
    ),
    lesson(
      'tuck',
      'lines 2+ all|O O|XX..XXXXXX XX....XXXX XX....XXXX',
      'left*2 sink right*2, left*2',
      'dig',
    ),
    lesson('dig', 'lines 3+ all|J I|...XXXXXXX XXXXXXX.XX XXXXXXX.XX', 'left*3, cw right*2', 'dig'),
    lesson('nextHole', 'lines 2+ all|J I|XXXX.XXXXX XXXXX.XXXX', 'cw*2 left, cw', 'dig'),
    lesson(
      'combo',
      'combo 3 all|J L I|XXXXXX.... XXXXXX.... XXXXXX.... XXXXXXXXX.',
      'cw*2 right*4, cw*2 right*3, right*3',
      'combo',
    ),
    lesson('spinDouble', 'spin 2 all|T|XXXX...... XXX...XXXX XXXX.XXXXX', 'cw sink cw', 'spin'),
    lesson('roof', 'spin 2 all|O T|XXX...XXXX XXXX.XXXXX', 'left*2, cw sink cw', 'spin'),
    lesson(
      'slot',
      'spin 2 all|L Z T|......XXXX ...XXXXXXX',
      'cw left*4, , ccw left*2 sink ccw',
      'spin',
    ),
    lesson(
      'spinTriple',
      'spin 3 all|T|XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX',
      'sink left*2 cw',
      'spin',
    ),
    lesson(
      'allClear',
      'clear 0 all|L O L|XXXX...... XXXX......',
      'right*2, right*4, cw*2 right',
      'all-clear',
    ),
    lesson(
      'opener',
      'spin 2 all|I L O S Z J T|',
      ', cw left*4, right*4, cw right*2, , right*4, ccw left*2 sink ccw',
      'openers',
      { item: 'tki', isTraced: true },
    ),
    ...MATCH_LESSONS.lines,
  ],
  chains: [
    lesson('pop', 'clear 0 R|RG|B....R BG..RR', 'right', 'fire'),
    lesson('split', 'clear 0 all|RG|..R.G. ..R.G. ..R.G.', 'cw', 'fire'),
    lesson('twoLinks', 'links 2+ all|GR|G..R.. GGRR..', 'cw*2', 'fire'),
    lesson('stairs', 'links 4+ all|BG RR|.Y.... YBGR.. YBGR.. YBGR..', 'cw, right*2', 'forms', {
      item: 'stairs',
    }),
    lesson('sandwich', 'links 3+ all|BG RY|B..... GRR... BGR... BGY...', 'cw left*2, ', 'forms', {
      item: 'sandwich',
    }),
    lesson('nuisance', 'clear 0 O|RR|.O..O. .RR.O.', 'right', 'trigger'),
    lesson('gtr', 'links 3+ all|RG RY|..B... RRGY.. GGBBB.', 'cw left*2, left*2', 'forms', {
      item: 'gtr',
    }),
    lesson('buildTwo', 'links 2+ all|GG RR GR GR|', 'left*2, left, cw left*2, cw left', 'fire', {
      isTraced: true,
    }),
    lesson('extend', 'links 3+ all|BB BR BY|.G.... GR.... GR.... GR....', ', , right', 'extend'),
    lesson(
      'buildThree',
      'links 3+ all|BB GG BG RR RB GR|',
      'left*2, left, cw left*2, , ccw, cw',
      'forms',
      { item: 'stairs', isTraced: true },
    ),
    lesson(
      'fallingTail',
      'links 4+ all|YY YY RG|RGB... RRGB.. GGBB..',
      'cw right*2, cw right, left*2',
      'forms',
      { item: 'falling-tail' },
    ),
    lesson(
      'underTail',
      'links 4+ all|BB YG RG|RGB... RRG... GGBYYY',
      'cw right, right*2, left*2',
      'forms',
      { item: 'under-tail' },
    ),
    lesson(
      'fiveLinks',
      'links 5+ all|RR YY RY BB GG BG RY RR RB GR|',
      'left*2, left, cw left*2, , right, cw, cw left, right*2, ccw right*2, cw right*2',
      'extend',
      { isTraced: true },
    ),
    ...MATCH_LESSONS.chains,
  ],
};
