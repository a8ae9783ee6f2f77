// A chain is built backwards from its last link. To add a link in front, a group is pushed in
// between the blobs of the group that pops first, so that they only meet once it has gone.

import { STANDARD_CHAINS } from '../../engine/chains/presets.ts';
import { findLink, settled } from '../../engine/chains/resolve.ts';
import {
  blocksOf,
  EMPTY,
  makeField,
  stackHeight,
  withBlocks,
  without,
  type Block,
  type Field,
  type Point,
} from '../../engine/field.ts';
import { KINDS } from '../../engine/lines/piece.ts';
import { SRS } from '../../engine/lines/srs.ts';
import { draw, drawFrom, shuffled, type Random } from '../../engine/random.ts';
import { bitsOf } from '../chains/bits.ts';
import { resolveBits } from '../chains/resolve.ts';

const { width: WIDTH, height: HEIGHT } = STANDARD_CHAINS;
export const COLOURS = [...'RGBY'];
/** Leaves a new pair time to cross any column. */
const TALLEST = 10;

export const SHAPES = ['stairs', 'sandwich', 'gtr', 'tail'] as const;
export type Shape = (typeof SHAPES)[number] | 'irregular';

/** Chains that are ready to pop, by their links. */
const FORMS: Record<Exclude<Shape, 'irregular'>, Record<number, string>> = {
  stairs: {
    3: '...GB. ...RGB ...RGB ..RRGB',
    4: '..GBY. ..RGBY ..RGBY .RRGBY',
    5: '.GBYR. .RGBYR .RGBYR RRGBYR',
  },
  sandwich: {
    3: '.GB... RRG... RGB... RGBB..',
    4: '.GBY.. RRGB.. RGBY.. RGBYY.',
    5: '.GBYR. RRGBY. RGBYR. RGBYRR',
  },
  gtr: {
    3: 'R..... RGB... RRGB.. GGBB..',
    4: 'R..... RGBY.. RRGBY. GGBBYY',
    5: 'R..R.. RGBYRR RRGBYR GGBBYY',
  },
  // Each of these gets one more link at its end.
  tail: {
    2: '..G... ..RG.. ..RG.. .RRG..',
    3: 'R..... RGB... RRGB.. GGBB..',
    4: 'R..... RGBY.. RRGBY. GGBBYY',
  },
};

/** Every group of four in every place. They have the shapes of the tetrominoes. */
const GROUPS: Point[][] = KINDS.flatMap((kind) => SRS.shapes[kind]).flatMap((cells) =>
  Array.from({ length: WIDTH * TALLEST }, (_, at) =>
    cells.map(([dx, dy]) => ({ x: (at % WIDTH) + dx, y: Math.floor(at / WIDTH) + dy })),
  ).filter((group) => group.every(({ x, y }) => x >= 0 && x < WIDTH && y >= 0 && y < TALLEST)),
);

export const linksOf = (field: Field) => resolveBits(bitsOf(field));
export const firstGroups = (field: Field) => findLink(field, 1, STANDARD_CHAINS)?.groups ?? [];

/** Lifts what lies in and above the group's cells. Null if the group would float, or the stack be too tall. */
function pushedIn(field: Field, group: Point[], kind: string): Field | null {
  const columns = Array.from({ length: WIDTH }, (_, x) =>
    field.map((row) => row[x]).filter((cell) => cell !== EMPTY),
  );
  for (const { x, y } of group.toSorted((a, b) => a.y - b.y)) {
    if (y > columns[x].length || columns[x].length === TALLEST) return null;
    columns[x].splice(y, 0, kind);
  }
  return field.map((_, y) => columns.map((column) => column[y] ?? EMPTY).join(''));
}

/** `fixed` are the blobs that must stay where they are. */
function withLinkInFront(field: Field, random: Random, fixed: Block[]): Field | null {
  const first = firstGroups(field).at(0);
  const lifts = (group: Point[], blob: Point) =>
    group.some(({ x, y }) => x === blob.x && y <= blob.y);
  const places = GROUPS.filter(
    (group) =>
      (first?.some((blob) => lifts(group, blob)) ?? true) &&
      !fixed.some((blob) => lifts(group, blob)),
  );
  for (const group of shuffled(random, places)) {
    for (const kind of shuffled(random, COLOURS)) {
      const longer = pushedIn(field, group, kind);
      if (!longer) break;
      if (firstGroups(longer).flat().length === group.length) return longer;
    }
  }
  return null;
}

/** Drops blobs at random, until they make the chain so many links longer and leave its start alone. */
export function withDropped(
  field: Field,
  random: Random,
  count: number,
  moreLinks: number,
): Field | null {
  const links = linksOf(field) + moreLinks;
  for (let tries = 0; tries < 200; tries++) {
    const kind = drawFrom(random, COLOURS);
    const blobs = Array.from({ length: count }, (_, at) => ({
      x: draw(random, WIDTH),
      y: HEIGHT - at,
      kind,
    }));
    const fuller = settled(withBlocks(field, blobs));
    const isSound = stackHeight(fuller) <= TALLEST && firstGroups(fuller).flat().length === 4;
    if (isSound && linksOf(fuller) === links) return fuller;
  }
  return null;
}

function formOf(shape: Shape, links: number, random: Random): Field | null {
  if (shape === 'irregular') return makeField(WIDTH, HEIGHT + 1);
  const rows = FORMS[shape][Math.min(links, 5) - (shape === 'tail' ? 1 : 0)].split(' ');
  const form = makeField(WIDTH, HEIGHT + 1, rows);
  return shape === 'tail' ? withDropped(form, random, 4, 1) : form;
}

/** A chain that is about to pop. With `isNeat`, the whole of its form stays in place. Null if this try fails. */
export function draftedChain(
  random: Random,
  shape: Shape,
  links: number,
  isNeat: boolean,
): Field | null {
  let field = formOf(shape, links, random);
  if (!field) return null;
  const form = blocksOf(without(field, firstGroups(field).flat()));
  const fixed = isNeat ? form : form.filter(({ y }) => y < 2);
  for (let made = linksOf(field); field && made < links; made++) {
    field = withLinkInFront(field, random, fixed);
  }
  return field;
}
