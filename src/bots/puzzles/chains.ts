// A whole chain is built, and its last pairs are taken off again.
import { attackOf, popOf } from '../../engine/chains/goal.ts';
import { NUISANCE, resolve, settled } from '../../engine/chains/resolve.ts';
import {
  blocksOf,
  cellAt,
  EMPTY,
  mirroredRow,
  stackHeight,
  withBlocks,
  without,
  type Block,
  type Field,
} from '../../engine/field.ts';
import type { Goal } from '../../engine/goal.ts';
import { draw, drawFrom, shuffled, type Random } from '../../engine/random.ts';
import type { ThemeOf } from '../../engine/themes.ts';
import { plainPlacement } from '../bot.ts';
import { HEIGHT, WIDTH } from '../chains/bits.ts';
import { readyChain } from '../ready-chain.ts';
import { COLOURS, draftedChain, firstGroups, SHAPES, withDropped } from './chain-draft.ts';
import { atLeast, solveDraft, verifyDraft, type Draft, type VerifiedDraft } from './draft.ts';

/** Every way of placing so many pairs can be tried in a moment. */
const MOVES_SEARCHED = 4;
const MOST_FIELDS = 250_000;
/** Building a chain takes longer than trying what can be taken off it. */
const TRIES_A_CHAIN = 25;

/** There are few short chains, so each link less than this brings a stray blob, as real play would. */
const LINKS_WITHOUT_STRAYS = 8;

interface Size {
  moves: number;
  links: number;
}

const topsOf = (field: Field) =>
  blocksOf(field).filter(({ x, y }) => cellAt(field, x, y + 1) === EMPTY);
export const pairOf = (blobs: Block[]) => blobs.map(({ kind }) => kind).join('');
const dropped = (field: Field, x: number, kind: string) =>
  settled(withBlocks(field, [{ x, y: HEIGHT, kind }]));

/** Takes pairs off the top, beginning with the trigger, and gives them in the order of play. */
export function peeled(random: Random, chain: Field, count: number) {
  const pairs: Block[][] = [];
  const first = firstGroups(chain).flat();
  let field = chain;
  while (pairs.length < count) {
    const choice = topsOf(field).filter(
      ({ x, y }) => pairs.length > 0 || first.some((blob) => blob.x === x && blob.y === y),
    );
    if (choice.length === 0) return null;
    const one = drawFrom(random, choice);
    const beside = topsOf(without(field, [one])).filter(({ x }) => Math.abs(x - one.x) <= 1);
    if (beside.length === 0) return null;
    pairs.unshift(shuffled(random, [one, drawFrom(random, beside)]));
    field = without(field, pairs[0]);
    if (firstGroups(field).length > 0) return null;
  }
  return { field, pairs };
}

/**
 * Verifies the last move, then the last two and so on, since that is quick and rules out most
 * drafts. A puzzle that is too long to search whole must also need every pair. A search with no
 * budget shows that: it is exhaustive only if counting the blobs rules out a shorter solution.
 */
function verifyFromEnd(field: Field, pairs: Block[][], goal: Goal): VerifiedDraft | null {
  const whole = { field, queue: pairs.map(pairOf), goal };
  if (pairs.length > MOVES_SEARCHED) {
    const shorter = solveDraft('chains', { ...whole, queue: whole.queue.slice(0, -1) }, 0);
    if (!shorter.isExhaustive) return null;
  }
  let found: VerifiedDraft | null = null;
  for (let left = 1; left <= Math.min(pairs.length, MOVES_SEARCHED); left++) {
    const played = pairs.slice(0, -left);
    const end: Draft = {
      field: withBlocks(field, played.flat()),
      queue: whole.queue.slice(-left),
      goal,
    };
    const ending = verifyDraft('chains', end, MOST_FIELDS);
    if (!ending) return null;
    const start = played.map(plainPlacement);
    found = { ...ending, ...whole, solutions: ending.solutions.map((rest) => [...start, ...rest]) };
  }
  return found;
}

function fire(random: Random, chain: Field, { moves, links }: Size): VerifiedDraft | null {
  const start = peeled(random, chain, moves);
  return start && verifyFromEnd(start.field, start.pairs, atLeast('links', links));
}

/** A shorter chain is ready, to tempt the player. */
function extend(random: Random, chain: Field, { moves, links }: Size): VerifiedDraft | null {
  const start = peeled(random, chain, moves);
  const ready = start ? readyChain(start.field).links.length : 0;
  const isExtension = start && ready >= 2 && ready < links;
  return isExtension ? verifyFromEnd(start.field, start.pairs, atLeast('links', links)) : null;
}

/** Nuisance has fallen on the chain. The first pairs can pop a small group, which uncovers it. */
function trigger(random: Random, chain: Field, { moves, links }: Size): VerifiedDraft | null {
  const start = peeled(random, chain, 1);
  if (!start) return null;
  let { field } = start;
  for (let x = 0; x < WIDTH; x++) field = dropped(field, x, NUISANCE);
  const colour = drawFrom(random, COLOURS);
  const pairs = Array.from({ length: moves - 1 }, () =>
    shuffled(random, [colour, drawFrom(random, COLOURS)]).join(''),
  );
  const [{ x }] = start.pairs[0];
  for (let count = pairs.join('').split(colour).length - 1; count < 4; count++) {
    field = dropped(field, Math.min(Math.max(x + draw(random, 3) - 1, 0), WIDTH - 1), colour);
  }
  const draft = { field, queue: [...pairs, pairOf(start.pairs[0])], goal: atLeast('links', links) };
  const found = stackHeight(field) < HEIGHT - 1 ? verifyDraft('chains', draft, MOST_FIELDS) : null;
  const early = found?.solutions[0].slice(0, -1).flatMap(({ blocks }) => blocks) ?? [];
  return firstGroups(withBlocks(field, early)).length > 0 ? found : null;
}

/** The links alone do not send enough, so groups have to be made larger too. */
function counter(random: Random, chain: Field, { moves }: Size): VerifiedDraft | null {
  const attackIn = (field: Field) => attackOf(resolve(field).links.map(popOf));
  const fuller = withDropped(chain, random, 1 + draw(random, 2), 0);
  const start = fuller && attackIn(fuller) > attackIn(chain) ? peeled(random, fuller, moves) : null;
  return (
    fuller && start && verifyFromEnd(start.field, start.pairs, atLeast('attack', attackIn(fuller)))
  );
}

/** With the moves and the links of each level. */
const RECIPES = {
  fire: { make: fire, moves: [1, 2, 2, 3, 3, 4], links: [3, 3, 5, 6, 8, 10] },
  extend: { make: extend, moves: [2, 2, 3, 4, 5, 6], links: [3, 4, 5, 6, 8, 10] },
  trigger: { make: trigger, moves: [2, 2, 2, 3, 3, 3], links: [2, 3, 5, 4, 6, 8] },
  counter: { make: counter, moves: [1, 2, 2, 3, 3, 4], links: [2, 3, 4, 4, 6, 7] },
};

/** The same chain in any colours, and perhaps mirrored. */
export function varied(random: Random, chain: Field | null): Field | null {
  const colours = shuffled(random, COLOURS);
  const isMirrored = draw(random, 2) === 1;
  const recoloured = (row: string) => row.replace(/\w/g, (kind) => colours[COLOURS.indexOf(kind)]);
  return chain?.map((row) => recoloured(isMirrored ? mirroredRow(row) : row)) ?? null;
}

function chainOf(random: Random, links: number): Field | null {
  const shape = links < 3 ? 'irregular' : drawFrom(random, [...SHAPES, 'irregular'] as const);
  const bare = draftedChain(random, shape, links, draw(random, 2) === 0);
  let chain = bare && withDropped(bare, random, draw(random, 3), 0);
  for (let stray = links; chain && stray < LINKS_WITHOUT_STRAYS; stray++)
    chain = withDropped(chain, random, 1, 0);
  return varied(random, chain);
}

export function chainsPuzzle(
  random: Random,
  theme: ThemeOf<'chains'>,
  level: number,
): VerifiedDraft {
  const { make, moves, links } = RECIPES[theme];
  for (;;) {
    const chain = chainOf(random, links[level]);
    for (let tries = 0; chain && tries < TRIES_A_CHAIN; tries++) {
      const found = make(random, chain, { moves: moves[level], links: links[level] });
      if (found) return found;
    }
  }
}
