// Made by `npm run tune`, with the names lines, league, match and dig.

/** What the search likes and dislikes, in thousandths of a row sent. */
export const STANDARD = {
  // Moves, beyond what they send. The lists go by rows cleared, from one.
  clear: [-745, -1667, -1808, -838],
  miniSpin: [-923, -1636],
  fullSpin: [-1104, 215, -325],
  wastedT: -909,
  /** In rows: the height, with what waits to rise, by which none of the above matters. */
  panicHeight: 14,
  /** The sixteenths of the above that are given up for each row to be dug out. */
  urgeToDig: 5,

  /** For each clear in a row after the first, and each row sent a piece later. */
  combo: 153,
  later: -6,
  /** For each row of garbage that waits, or will have risen. */
  waiting: -38,
  risen: 81,

  // What is in hand.
  backToBack: 1018,
  /** For each step of the back-to-back count, under rules where breaking it sends a surge. */
  towardsSurge: 800,
  spareT: 722,
  spareI: 223,

  // T-slots: with rows still to fill, ready for a double, ready for a triple.
  slot: [911, 1932, 3015],
  /** The thousandths of the field's value that come from how it will look after the spin. */
  slotTrust: [367, 741, 916],
  /** For each cell that the slot's rows lack, and each piece before a T comes. */
  slotGap: -166,
  slotWait: -291,
  /** A slot that lacks only its roof. */
  notch: 414,

  // The stack.
  height: -167,
  heightOver15: -869,
  /** By the square of the excess, in the columns where pieces appear. */
  middleOver8: -22,
  /** For each row by which the outermost columns are lower than the tallest. */
  lowAtWalls: -144,
  hole: -524,
  /** For a hole right under another, as in the rows of one attack. */
  holeUnderHole: 0,
  overhang: -524,
  rowWithHole: -836,
  /** More for each such row after the second, which is likely to be garbage. */
  rowToDig: -626,
  cellOverHole: -151,
  /** For each cell over the highest row with a hole, where digging must start. */
  cellOverTopHole: -156,
  /** Between neighbours, the well aside: by a difference of 0 to 3, and for each row more. */
  step: [66, -173, -310, -685],
  cliff: -182,
  /** For each row beyond the first of a second well, one column wide. */
  shaft: -207,
  /** For each of up to four rows that an I in the well would clear. */
  readyRow: 322,
  wellDepth: -303,
  /** By the well's distance from the nearer wall. */
  well: [-20, -189, 79, 89, 274],
};

export type Weights = typeof STANDARD;

/** Where any piece can spin. */
export const LEAGUE: Weights = {
  clear: [-546, -1773, -1611, -1030],
  miniSpin: [-772, -1231],
  fullSpin: [-1463, 0, -252],
  wastedT: -880,
  panicHeight: 16,
  urgeToDig: 6,
  combo: 208,
  later: 9,
  waiting: -91,
  risen: 188,
  backToBack: 712,
  towardsSurge: 914,
  spareT: 708,
  spareI: 348,
  slot: [807, 1890, 3297],
  slotTrust: [315, 808, 922],
  slotGap: -130,
  slotWait: -325,
  notch: 398,
  height: -158,
  heightOver15: -519,
  middleOver8: -9,
  lowAtWalls: -204,
  hole: -510,
  holeUnderHole: 0,
  overhang: -172,
  rowWithHole: -856,
  rowToDig: -525,
  cellOverHole: -189,
  cellOverTopHole: -108,
  step: [111, -174, -331, -698],
  cliff: -179,
  shaft: -232,
  readyRow: 284,
  wellDepth: -358,
  well: [-23, -149, 87, 42, 155],
};

/** For a bot that watches its rival. Under League rules only the second part counts. */
export const MATCH = {
  ...STANDARD,
  clear: [-518, -1283, -1616, -516],
  miniSpin: [-802, -911],
  fullSpin: [-1403, -41, 331],
  wastedT: -240,
  panicHeight: 12,
  combo: 731,
  waiting: 235,
  risen: 689,
  backToBack: 98,
  spareT: 1136,
  spareI: 1227,
  slot: [1547, 2312, 3337],
  height: 4,
  heightOver15: -803,
  middleOver8: -37,
  rowWithHole: -588,
  holeUnderHole: 809,
  rowToDig: -601,
  cliff: -156,
  readyRow: 396,
  wellDepth: -414,

  /** The percentage of the rows that the rival is forecast to send which the bot plans for. */
  trust: 73,
  /** The percentage of the rival's load that counts as the bot's own height: digging sends it back. */
  wariness: 2,
  /** For each attack that gets across, since each has a hole of its own, and for each of its rows. */
  attack: -65,
  rowAcross: -378,
  /** For the square of the rows by which an attack takes the rival's load past a safe one. */
  danger: 68,
  safeLoad: 12,
};

/** Against Chains. The tuner leaves these alone. */
export const CROSS = {
  /** Rows do not go across as such, so a part of their value goes to the nuisance that they become. */
  rowAcross: -300,
  nuisance: 300,
  /** A gauge that would fill the rival's spawn cell, after all that its chain could cancel. */
  fatal: 4000,
  /** The percentage of the rows that the rival's chain would send which counts as the bot's height. */
  wariness: 45,
};

/** In thousandths of a garbage row cleared. */
export const DIG = {
  /** Each row cleared, of any kind. */
  line: 129,
  /** By the hole, from the top: each row that must go first, and each cell that those rows lack. */
  rowInTheWay: [-285, -146, -66, -97],
  gapInTheWay: [-71, -23, -20, -10],
  /** The player's own cells: their height over the garbage, and the gaps that they cover. */
  height: -110,
  hole: -160,
  rowWithHole: -231,
  /** Between neighbours, by their difference from 0. */
  step: [35, -24, -67, -91, -128],
  /** A column below both its neighbours, by its depth from 1, and one that is open to a hole. */
  shaft: [-97, -64, -119],
  shaftOverHole: [65, -57, -104],
  /** No garbage left. */
  done: 3000,
};
