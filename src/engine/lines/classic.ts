import { facingsOf, type KickTable, type Offset, type RotationSystem } from './piece.ts';

/** The four facings of a piece that has only one or two. */
const alternating = (first: Offset[], second = first) => [first, second, first, second];

const IN_PLACE: KickTable = Object.fromEntries(
  ['NE', 'ES', 'SW', 'WN', 'EN', 'SE', 'WS', 'NW'].map((turn) => [turn, [[0, 0]]]),
);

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
