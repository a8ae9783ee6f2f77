/** What the search likes and dislikes, in thousandths of a row sent. */
export const WEIGHTS = {
  // Moves, beyond what they send.
  /** By rows cleared, from one. */
  clear: [-1500, -1700, -1700, -500],
  miniSpin: [-1200, -1800],
  fullSpin: [-1200, 0, 0],
  wastedT: -1200,

  // What is in hand.
  backToBack: 900,
  spareT: 500,
  spareI: 200,

  // T-slots: with rows still to fill, ready for a double, ready for a triple.
  slot: [1000, 2500, 3500],
  /** The thousandths of the field's value that come from how it will look after the spin. */
  slotTrust: [500, 900, 900],
  /** For each cell that the slot's rows lack, and each piece before a T comes. */
  slotGap: -80,
  slotWait: -80,
  /** A slot that lacks only its roof. */
  notch: 250,

  // The stack.
  height: 40,
  heightOver10: -100,
  heightOver15: -600,
  middleOver8: -10,
  /** For each row by which the outermost columns are lower than the tallest. */
  lowAtWalls: -60,
  hole: -650,
  overhang: -400,
  rowWithHole: -700,
  cellOverHole: -80,
  /** Between neighbours, the well aside: by a difference of 0 to 3, and for each row more. */
  step: [0, -140, -340, -640],
  cliff: -280,
  /** For each row beyond the first of a second well, one column wide. */
  shaft: -150,
  /** For each of up to four rows that an I in the well would clear. */
  readyRow: 200,
  wellDepth: -130,
  /** By the well's distance from the nearer wall. */
  well: [0, -100, 200, 200, 200],
};
