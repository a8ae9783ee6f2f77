/** Three colours a level, which come round again after ten. Each set has a pale, a middle and a deep one. */
// prettier-ignore
const PALETTES = [
  ['#fff1d0', '#ffb347', '#3fb8af'], // Apricot and teal.
  ['#e6f7ff', '#7fd4ff', '#f0629b'], // Sky and rose.
  ['#f6ffe0', '#b5e655', '#9b7bff'], // Lime and violet.
  ['#ffe9ef', '#ff9e8a', '#4f9dde'], // Coral and sea.
  ['#fffbd6', '#f5d547', '#d65db1'], // Lemon and orchid.
  ['#e3fff6', '#5fe3b3', '#e8793a'], // Mint and rust.
  ['#f3ebff', '#d3a6ff', '#43ad6b'], // Lilac and fern.
  ['#fff0e3', '#ffa8d2', '#7286f5'], // Blossom and indigo.
  ['#eaf2f5', '#a9c7d8', '#c9952f'], // Steel and brass.
  ['#fff4c7', '#ffc233', '#f2545b'], // Gold and ember.
];

/** Pieces that are each other's mirror image differ, and those that are their own are pale. */
const SHADES: Partial<Record<string, number>> = { T: 0, O: 0, I: 0, J: 1, S: 1, L: 2, Z: 2 };

/** Undefined for a cell that is of no piece. */
export function colourIn(palette: number, kind: string): string | undefined {
  const shade = SHADES[kind];
  return shade === undefined ? undefined : PALETTES[palette % PALETTES.length][shade];
}
