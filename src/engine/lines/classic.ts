import { facingsOf, type Offset, type RotationSystem } from './piece.ts';

const alternating = (first: Offset[], second = first) => [first, second, first, second];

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
  kicks: () => [[0, 0]],
};
