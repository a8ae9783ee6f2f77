/** What the search likes and dislikes, in thousandths of a row sent. Tuned by self-play. */
export const WEIGHTS = {
  // Moves, beyond what they send. The lists go by rows cleared, from one.
  clear: [-800, -1750, -2150, -650],
  miniSpin: [-850, -2150],
  fullSpin: [-1000, 100, -350],
  wastedT: -1150,
  /** In rows: the height, with what waits to rise, by which none of the above matters. */
  panicHeight: 13,
  /** The sixteenths of the above that are given up for each row to be dug out. */
  urgeToDig: 5,

  // What is in hand.
  backToBack: 1150,
  /** For each step of the back-to-back count, under rules where breaking it sends a surge. Set by hand. */
  towardsSurge: 800,
  spareT: 450,
  spareI: 220,

  // T-slots: with rows still to fill, ready for a double, ready for a triple.
  slot: [1750, 2800, 3400],
  /** The thousandths of the field's value that come from how it will look after the spin. */
  slotTrust: [500, 820, 920],
  /** For each cell that the slot's rows lack, and each piece before a T comes. */
  slotGap: -140,
  slotWait: -200,
  /** A slot that lacks only its roof. */
  notch: 570,

  // The stack.
  height: -200,
  heightOver15: -1200,
  /** By the square of the excess, in the columns where pieces appear. */
  middleOver8: -30,
  /** For each row by which the outermost columns are lower than the tallest. */
  lowAtWalls: -120,
  hole: -440,
  overhang: -670,
  rowWithHole: -850,
  /** More for each such row after the second, which is likely to be garbage. */
  rowToDig: -850,
  cellOverHole: -55,
  /** For each cell over the highest row with a hole, where digging must start. */
  cellOverTopHole: -330,
  /** Between neighbours, the well aside: by a difference of 0 to 3, and for each row more. */
  step: [0, -145, -320, -730],
  cliff: -160,
  /** For each row beyond the first of a second well, one column wide. */
  shaft: -130,
  /** For each of up to four rows that an I in the well would clear. */
  readyRow: 350,
  wellDepth: -205,
  /** By the well's distance from the nearer wall. */
  well: [0, -90, 90, 20, 170],
};
