/** Values are in thousandths of a link. */
export const LINK = 1000;

/** What a field is worth, beyond the links of the best chain that could be set off in it. */
export const FIELD = {
  /** For that chain: each row of its trigger, blob still needed, and column free beside it. */
  triggerRow: 250,
  needed: -250,
  elbowRoom: 150,
  /** A chain of fewer links than this gets only part of what its trigger's site is worth. */
  grownLinks: 8,
  /** Each blob that it would pop beyond four a link. */
  surplus: -20,
  /** Bonds, and groups of three, in what it would leave. */
  spareBond: 120,
  spareThree: 70,
  /** The same in the field as it stands. */
  bond: 60,
  three: 20,
  /** Each row by which a column is below or above both its neighbours, or off a shallow bowl. */
  well: -100,
  bump: -100,
  offBowl: -50,
  /** The square of the rows by which the spawn column is over eight. */
  choke: -60,
  nuisance: -200,
};

/** What a line of play is worth. */
export const PLAY = {
  /** Each coloured blob popped on the way, and each pair split. */
  waste: -180,
  split: -60,
  /** Each pair placed before a chain fires, and having to count on pairs not yet seen. */
  delay: -90,
  doubt: -500,
  /** More doubt for each cell by which such a chain's field has less than comfortable room. */
  crowding: -200,
  comfort: 18,
  /** For a line cut short: the share of its value that will come true, and each free cell. */
  promise: 0.7,
  room: 100,
  unfinished: -2000,
  /** For a line left out of the beam, against the best one kept. */
  dropped: -1000,
  /** A chain that does all that is asked of it, and the share of that left after each pair. */
  enough: 12000,
  discount: 0.85,
  /** Each nuisance not cancelled or cleared, and having more on the way than there is room for. */
  harm: -90,
  buried: -10000,
  lost: -50000,
};

/** What it takes to beat a rival. */
export const RIVAL = {
  /** Enough to fill a Lines well, with a little for what its player cancels. */
  fatalRows: 24,
  /** A smaller attack is not worth the blobs, however full the well. */
  fewestRows: 5,
  /** While a chain plays out, its victim adds a link to their own for this many blobs placed. */
  blobsALink: 4,
};
