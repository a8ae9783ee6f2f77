/** Values are in thousandths of a link. */
export const LINK = 1000;

/**
 * What a field is worth, beyond the links of the best chain that could be set off in it.
 * Made by `npm run tune -- chains`.
 */
export const FIELD = {
  /** For that chain: by the blobs still needed, from one. */
  needed: [-300, -236, -235],
  /** Each blob that it would pop beyond four a link, and again for each link before that blob's. */
  surplus: -46,
  lateBlob: 16,
  /** Its trigger's site: each row, the column, and each column beside it that is level or lower. */
  triggerRow: 484,
  triggerColumn: [342, -159, -432, -291, 268, -110],
  levelBeside: 175,
  lowerBeside: 253,
  /** A chain of fewer links than this gets only part of what its trigger's site is worth. */
  grownLinks: 11,
  /** More for each row of the trigger and each link, for each blob by which the field is crowded. */
  crowdedTriggerRow: 4,
  crowdedLink: -14,
  /** In what it would leave: bonds, groups of three, and like blobs at a corner or two rows apart. */
  spareBond: 82,
  spareThree: 125,
  spareDiagonal: -62,
  spareStacked: -12,
  /** The same in the field as it stands. */
  bond: 208,
  three: 126,
  diagonal: 15,
  stacked: 35,
  /** Each row by which a column is below or above both its neighbours, or differs from the next. */
  well: -85,
  wellAtWall: -137,
  bump: -202,
  step: 27,
  /** Each row by which a column is off its best height, which is so many sixths above the average. */
  offBowl: -102,
  bowl: [28, 7, -9, -14, -4, 8],
  /** The square of the rows by which the spawn column is over eight. */
  choke: -124,
  nuisance: -234,
};

/**
 * What a line of play is worth. The tuner leaves these alone: they were chosen from solo games and
 * duels.
 */
export const PLAY = {
  /** Each link popped on the way, and each pair split. */
  waste: -720,
  split: -60,
  /** The part of a link's value that is for its length alone. The rest is for its points. */
  link: 400,
  /** Each pair placed before a chain fires, and having to count on pairs not yet seen. */
  delay: -50,
  doubt: -300,
  /** More doubt for each cell by which such a chain's field has less than comfortable room. */
  crowding: -60,
  comfort: 18,
  /** For a line cut short: the share of its value that will come true, and each free cell. */
  promise: 0.5,
  room: 100,
  unfinished: -2000,
  /** For a line left out of the beam, against the best one kept. */
  dropped: -1000,
  /** A chain that does all that is asked of it, and the share of that left after each pair. */
  success: 12000,
  discount: 0.95,
  /** Each nuisance that waits, even if the chain in hand could cancel it. */
  waiting: -120,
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
  /** The rows beyond that at which a win is fairly sure. */
  rowsOfDoubt: 3,
  /** Each pair placed before firing at Lines, whose nuisance keeps coming. */
  hasteAgainstLines: -200,
  /** Past its forecast, a rival adds a link for so many pairs, until it has room for only a few. */
  pairsALink: 2.4,
  pairsUnused: 2,
  /** The rival searches harder than its forecast does. */
  respect: 1.05,
  /** The margin at which a win is fairly sure: a share of the rival's answer, and some points. */
  doubtShare: 0.1,
  doubtPoints: 700,
};

/** What a bot that watches its rival makes of small chains, and of waiting. */
export const TACTICS = {
  /** As in `PLAY`. Only points win a match, and a longer chain gives the rival more time. */
  link: 0,
  /** A longer chain than this is the main one. */
  smallLinks: 5,
  /** Each nuisance that harasses, past the few that a rival shrugs off and up to those that bury it. */
  sent: 300,
  shruggedOff: 2,
  burying: 20,
  /** That is against a field of so many blobs, and it goes by their square. */
  crowded: 56,
  /** The part of that which is lost if the rival can answer with its main chain. */
  answered: 0.35,
  /** The links that a harassing chain must leave: so many, and this share of the rival's. */
  fewestLeft: 4,
  shareLeft: 0.6,
  /** Each nuisance that a small chain cancels, if it leaves no more than are shrugged off. */
  cancelled: 100,
  /** Each nuisance cleared, from a field that has so many, and in proportion if it has more. */
  dug: 200,
  buried: 12,
  /** The share of a gain that is left after each pair, and if its pair is only imagined. */
  discount: 0.9,
  imagined: 0.5,
  /** A gain counts this much in the beam, or its line would drop out for the blobs that it used. */
  steering: 1.5,
  /** A rival with time to spare makes a link of so many blobs, beyond a few, up to a full field. */
  blobsALink: 4.7,
  spareBlobs: 8,
  fullField: 70,
  /** As in `RIVAL`. A rival that has time to build is hard to foresee. */
  doubtShare: 0.18,
  /** Waiting for a colour that then comes too late. */
  stranded: -5000,
};
