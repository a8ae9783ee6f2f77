const board = { width: 6, height: 12, rows: ['G.....', 'RRRGGO'], queue: ['GB'], hold: null };
const piece = [
  { x: 1, y: 1, kind: 'R' },
  { x: 2, y: 1, kind: 'G' },
];

/** What the fixtures hold of the lab and the puzzles. */
export const LAB_WORK = {
  name: '階段 1',
  date: Date.UTC(2026, 0, 9),
  study: {
    game: 'chains',
    options: {},
    pages: [
      {
        depth: 0,
        board,
        piece,
        comment: 'Red first',
        goal: { kind: 'links', of: 'all', n: 2, orMore: true },
      },
    ],
  },
};
