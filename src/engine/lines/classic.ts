import { facingsOf, quarterKicks, type Offset, type RotationSystem } from './piece.ts';

/** The four facings of a piece that has only one or two. */
const alternating = (first: Offset[], second = first) => [first, second, first, second];

const IN_PLACE = quarterKicks([[0, 0]]);

/** Quarter turns only, with no kicks. The O does not turn at all. */
export const CLASSIC: RotationSystem = {
  spawn: { x: 5, y: 20 },
  // prettier-ignore
  shapes: {
    O: alternating([[0, 0], [-1, 0], [0, -1], [-1, -1]]),
    I: alternating([[0, 0], [-2, 0], [-1, 0], [1, 0]], [[0, 0], [0, 1], [0, -1], [0, -2]]),
    S: alternating([[0, 0], [1, 0], [0, -1], [-1, -1]], [[0, 0], [0, -1], [-1, 0], [-1, 1]]),
    Z: alternating([[0, 0], [-1, 0], [0, -1], [1, -1]], [[0, 0], [0, 1], [-1, 0], [-1, -1]]),
    J: facingsOf([[0, 0], [-1, 0], [1, 0], [1, -1]]),
    L: facingsOf([[0, 0], [-1, 0], [1, 0], [-1, -1]]),
    T: facingsOf([[0, 0], [-1, 0], [1, 0], [0, -1]]),
  },
  kicks: { O: {}, I: IN_PLACE, S: IN_PLACE, Z: IN_PLACE, J: IN_PLACE, L: IN_PLACE, T: IN_PLACE },
};

/** The console's own. It starts a row lower, and its I, S and Z stand up in other cells. */
export const CONSOLE: RotationSystem = {
  spawn: { x: 5, y: 19 },
  // prettier-ignore
  shapes: {
    ...CLASSIC.shapes,
    I: alternating([[0, 0], [-2, 0], [-1, 0], [1, 0]], [[0, 0], [0, 2], [0, 1], [0, -1]]),
    S: alternating([[0, 0], [1, 0], [0, -1], [-1, -1]], [[0, 0], [0, 1], [1, 0], [1, -1]]),
    Z: alternating([[0, 0], [-1, 0], [0, -1], [1, -1]], [[0, 0], [1, 1], [1, 0], [0, -1]]),
  },
  kicks: CLASSIC.kicks,
};

/** Four facings from their boxes, whose rows go from the top down. The pivot is a box's second cell of its second row. */
const drawn = (...boxes: string[]): Offset[][] =>
  [0, 1, 2, 3].map((facing) =>
    boxes[facing % boxes.length]
      .split(' ')
      .flatMap((row, down) =>
        [...row].flatMap((cell, across): Offset[] =>
          cell === 'X' ? [[across - 1, 1 - down]] : [],
        ),
      ),
  );

// prettier-ignore
const SIDEWAYS = quarterKicks([[0, 0], [1, 0], [-1, 0]]);

/** The arcade cabinet's. A piece's underside keeps its height as it turns, and it kicks only sideways. */
export const CABINET: RotationSystem = {
  spawn: { x: 4, y: 19 },
  shapes: {
    T: drawn('... XXX .X.', '.X. XX. .X.', '... .X. XXX', '.X. .XX .X.'),
    J: drawn('... XXX ..X', '.X. .X. XX.', '... X.. XXX', '.XX .X. .X.'),
    L: drawn('... XXX X..', 'XX. .X. .X.', '... ..X XXX', '.X. .X. .XX'),
    S: drawn('... .XX XX.', 'X.. XX. .X.'),
    Z: drawn('... XX. .XX', '..X .XX .X.'),
    I: drawn('.... XXXX', '..X. ..X. ..X. ..X.'),
    O: drawn('... .XX .XX'),
  },
  kicks: { O: {}, I: IN_PLACE, S: SIDEWAYS, Z: SIDEWAYS, J: SIDEWAYS, L: SIDEWAYS, T: SIDEWAYS },
  centreColumn: ['T', 'J', 'L'],
};
