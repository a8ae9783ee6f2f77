import type { Placement } from '../../bots/bot.ts';
import type { GameName } from '../../engine/setup.ts';
import type { LessonName } from './lesson-words.ts';

export interface Lesson {
  lesson: LessonName;
  /** As in `generated.ts`. */
  text: string;
  /** Where it takes fewer than the queue has. */
  moves?: number;
  solution?: Placement[];
}

const STAIRS_QUEUE = 'RR YY RY BB GG BG RY RR RB GR';
/** The columns of each pair's axis and child. */
const STAIRS_COLUMNS = '00 11 01 22 33 23 12 44 43 45';

function buildStairs(): Placement[] {
  const heights = Array<number>(6).fill(0);
  const columns = STAIRS_COLUMNS.split(' ');
  return STAIRS_QUEUE.split(' ').map((pair, move) => ({
    hold: false,
    spin: 'none',
    blocks: [...columns[move]].map(Number).map((x, i) => ({ x, y: heights[x]++, kind: pair[i] })),
  }));
}

/** In the order in which they are taught. Their names make their ids, which are permanent. */
export const LESSONS: Record<GameName, Lesson[]> = {
  lines: [
    { lesson: 'flat', text: 'lines 2+ all|O T J|...X..X... X.XX..XXX.' },
    { lesson: 'hold', text: 'clear 0 all|S O|XXXXXXX..X XXXXXXX..X', moves: 1 },
    { lesson: 'quad', text: 'linesAtOnce 4 all|T I|X...XXXXX. XX.XXXXXX. XXXXXXXXX. XXXXXXXXX.' },
    { lesson: 'tuck', text: 'lines 2+ all|O O|XX..XXXXXX XX....XXXX XX....XXXX' },
    { lesson: 'spinDouble', text: 'spin 2 all|T|XXXX...... XXX...XXXX XXXX.XXXXX' },
    {
      lesson: 'spinTriple',
      text: 'spin 3 all|T|XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX',
    },
    { lesson: 'allClear', text: 'clear 0 all|L O L|XXXX...... XXXX......' },
  ],
  chains: [
    { lesson: 'pop', text: 'clear 0 R|RG|B....R BG..RR' },
    { lesson: 'twoLinks', text: 'links 2+ all|GR|G..R.. GGRR..' },
    { lesson: 'stairs', text: 'links 4+ all|BG RR|.Y.... YBGR.. YBGR.. YBGR..' },
    { lesson: 'sandwich', text: 'links 3+ all|BG RY|B..... GRR... BGR... BGY...' },
    { lesson: 'nuisance', text: 'clear 0 O|RR|.O..O. .RR.O.' },
    { lesson: 'gtr', text: 'links 3+ all|RG RY|..B... RRGY.. GGBBB.' },
    { lesson: 'fiveLinks', text: `links 5+ all|${STAIRS_QUEUE}|`, solution: buildStairs() },
  ],
};
