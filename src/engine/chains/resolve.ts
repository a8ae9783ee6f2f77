import type { Link } from '../events.ts';
import {
  blocksOf,
  cellAt,
  EMPTY,
  moved,
  widthOf,
  withBlocks,
  without,
  type Block,
  type Field,
} from '../field.ts';
import { sumOf } from '../table.ts';
import { STANDARD_CHAINS } from './presets.ts';
import type { ChainsRules } from './rules.ts';
import { groupBonusOf, multiplierOf } from './scoring.ts';

export const NUISANCE = 'O';

// prettier-ignore
const SIDES = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/** The top row of a Chains field is the hidden one. */
export const visibleRows = (field: Field): number => field.length - 1;

/** Blobs with a gap anywhere below them. */
export function looseBlobs(field: Field): Block[] {
  const loose: Block[] = [];
  for (let x = 0; x < widthOf(field); x++) {
    let gap = false;
    field.forEach((row, y) => {
      if (row[x] === EMPTY) gap = true;
      else if (gap) loose.push({ x, y, kind: row[x] });
    });
  }
  return loose;
}

export function lowerOneRow(field: Field, loose: readonly Block[]): Field {
  return withBlocks(
    without(field, loose),
    loose.map((blob) => moved(blob, 0, -1)),
  );
}

export function settled(field: Field): Field {
  for (let loose = looseBlobs(field); loose.length > 0; loose = looseBlobs(field)) {
    field = lowerOneRow(field, loose);
  }
  return field;
}

/** What pops in a settled field, as link `number` of a chain. */
export function findLink(field: Field, number: number, rules: ChainsRules): Link | null {
  const visible = field.slice(0, -1);
  const width = widthOf(field);
  const taken = new Uint8Array(width * visible.length);
  const take = (x: number, y: number, kind: string, into: Block[]) => {
    if (cellAt(visible, x, y) !== kind || taken[y * width + x]) return;
    taken[y * width + x] = 1;
    into.push({ x, y, kind });
  };

  const groups: Block[][] = [];
  for (const { x, y, kind } of blocksOf(visible)) {
    if (kind === NUISANCE) continue;
    const group: Block[] = [];
    take(x, y, kind, group);
    // The loop also visits the blobs that it adds.
    for (const blob of group) {
      for (const [dx, dy] of SIDES) take(blob.x + dx, blob.y + dy, kind, group);
    }
    if (group.length >= rules.popSize) groups.push(group);
  }
  if (groups.length === 0) return null;

  const coloured = groups.flat();
  const nuisance: Block[] = [];
  for (const { x, y } of coloured) {
    for (const [dx, dy] of SIDES) take(x + dx, y + dy, NUISANCE, nuisance);
  }
  const popped = coloured.length;
  const { scoring } = rules;
  const colours = new Set(groups.map(([{ kind }]) => kind)).size;
  const multiplier = multiplierOf(scoring, number, colours, groupBonusOf(scoring, groups));
  return {
    number,
    groups,
    nuisance,
    popped,
    multiplier,
    points: scoring.blob * popped * multiplier,
  };
}

export const blobsOf = (link: Link): Block[] => [...link.groups.flat(), ...link.nuisance];

export interface Resolution {
  field: Field;
  links: Link[];
  points: number;
}

/** The whole chain at once. Play takes the same steps, with ticks between them. */
export function resolve(start: Field, rules = STANDARD_CHAINS): Resolution {
  const links: Link[] = [];
  let field = settled(start);
  const nextLink = () => findLink(field, links.length + 1, rules);
  for (let link = nextLink(); link; link = nextLink()) {
    links.push(link);
    field = settled(without(field, blobsOf(link)));
  }
  return { field, links, points: sumOf(links.map(({ points }) => points)) };
}
