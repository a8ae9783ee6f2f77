// Positions for the match skills of Chains.
import { attackOf, popOf } from '../../../engine/chains/goal.ts';
import { landingsOf } from '../../../engine/chains/landings.ts';
import { spawnPoint } from '../../../engine/chains/pair.ts';
import { STANDARD_CHAINS } from '../../../engine/chains/presets.ts';
import { NUISANCE, resolve } from '../../../engine/chains/resolve.ts';
import {
  columnHeights,
  EMPTY,
  stackHeight,
  withBlocks,
  type Block,
  type Field,
} from '../../../engine/field.ts';
import { draw, drawFrom, shuffled, type Random } from '../../../engine/random.ts';
import { plainPlacement } from '../../bot.ts';
import { COLOURS, draftedChain, linksOf, SHAPES, withDropped } from '../../puzzles/chain-draft.ts';
import { pairOf, peeled, varied } from '../../puzzles/chains.ts';
import { readyChain } from '../../ready-chain.ts';
import { afterMoves, AT_ONCE, boardWith, type Drafter } from './draft.ts';
import type { Rival, SkillOf } from './task.ts';

const { width: WIDTH, height: HEIGHT, garbageCap } = STANDARD_CHAINS;
const MAIN_LINKS = 4;
/** Leaves a pair room to cross any column. */
const TALLEST = 10;
const SMALL_CHAIN_TRIES = 600;
const PEELS_A_CHAIN = 20;

/** A field, and where the next pairs go on it. The last of them fires. */
interface Firing {
  field: Field;
  pairs: Block[][];
}

const attackIn = (field: Field) => attackOf(resolve(field).links.map(popOf));
const attackBy = ({ field, pairs }: Firing) => attackIn(withBlocks(field, pairs.flat()));

const played = ({ field, pairs }: Firing) => ({
  board: boardWith('chains', field, pairs.map(pairOf)),
  plan: pairs.map(plainPlacement),
});

function attacker(firing: Firing, tick: number): Rival {
  const { board, plan } = played(firing);
  return { board, attack: { move: plan[0], tick } };
}

/** A chain that is about to pop, with so many stray blobs. It is a standard form, to be read at a glance. */
function formOf(random: Random, links: number, strays = 1 + draw(random, 3)): Field | null {
  let chain = draftedChain(random, drawFrom(random, SHAPES), links, true);
  for (let left = strays; chain && left > 0; left--) chain = withDropped(chain, random, 1, 0);
  return varied(random, chain);
}

function chainIn(random: Random, links: number, moves: number, strays?: number): Firing | null {
  const chain = formOf(random, links, strays);
  return chain && peeled(random, chain, moves);
}

/** Drops these blobs in pairs, in any order, on three columns. Null if something pops before the last. */
function heaped(random: Random, field: Field, blobs: string): Block[][] | null {
  const left = draw(random, WIDTH - 2);
  const heights = columnHeights(field);
  const kinds = shuffled(random, [...blobs]);
  const pairs: Block[][] = [];
  while (kinds.length > 0) {
    const x = left + draw(random, 3);
    const columns = [x, Math.min(x + draw(random, 2), left + 2)];
    pairs.push(
      kinds.splice(0, 2).map((kind, at) => ({ x: columns[at], y: heights[columns[at]]++, kind })),
    );
  }
  const isSound =
    Math.max(...heights) <= TALLEST && linksOf(withBlocks(field, pairs.slice(0, -1).flat())) === 0;
  return isSound ? pairs : null;
}

/**
 * A main chain that is ready, and on top of it a small one that is so many moves from firing: two
 * links, or else one large group. Firing that leaves the main chain as it was.
 */
function smallOnMain(random: Random, links: 1 | 2, moves: number): Firing | null {
  const main = chainIn(random, MAIN_LINKS, 1, 0)?.field;
  if (!main || readyChain(main).links.length !== MAIN_LINKS) return null;
  for (let tries = 0; tries < SMALL_CHAIN_TRIES; tries++) {
    const [first, second] = shuffled(random, COLOURS);
    const pairs = heaped(random, main, links === 1 ? first.repeat(6) : (first + second).repeat(4));
    const whole = pairs && withBlocks(main, pairs.flat());
    if (!pairs || !whole || linksOf(whole) !== links) continue;
    if (resolve(whole).field.join() !== main.join()) continue;
    return { field: withBlocks(main, pairs.slice(0, -moves).flat()), pairs: pairs.slice(-moves) };
  }
  return null;
}

/** A chain that is so many moves from its full length. The first pair could fire a shorter one at once. */
function extension(random: Random, links: number, moves: number) {
  const chain = formOf(random, links);
  for (let tries = 0; chain && tries < PEELS_A_CHAIN; tries++) {
    const firing = peeled(random, chain, moves);
    if (!firing) continue;
    const early = landingsOf(firing.field, pairOf(firing.pairs[0]))
      .map((blobs) => withBlocks(firing.field, blobs))
      .filter((field) => linksOf(field) > 1);
    const hasty = Math.max(...early.map(attackIn));
    if (early.length > 0 && hasty < 0.6 * attackBy(firing)) return { firing, hasty };
  }
  return null;
}

/** Nuisance up to about this height in every column, and exactly that where pairs enter. */
function covered(random: Random, field: Field, height: number): Field {
  const entry = spawnPoint(field).x;
  const tops = Array.from(
    { length: WIDTH },
    (_, x) => height - (x === entry ? 0 : draw(random, 3)),
  );
  return field.map((row, y) =>
    [...row].map((cell, x) => (cell === EMPTY && y < tops[x] ? NUISANCE : cell)).join(''),
  );
}

const cancel: Drafter = (random) => {
  const moves = drawFrom(random, [1, 2, 2]);
  const own = smallOnMain(random, 2, moves);
  const theirs = own && smallOnMain(random, 2, 1);
  if (!own || !theirs) return null;
  const rival = attacker(theirs, afterMoves(moves - 1));
  return { ...played(own), rival, aim: { kind: 'cancel' }, spares: MAIN_LINKS };
};

/** None of the rival's next pairs has the colour that fires its main chain. */
const harass: Drafter = (random) => {
  const own = smallOnMain(random, 2, drawFrom(random, [1, 2, 2]));
  const theirs = own && chainIn(random, MAIN_LINKS + draw(random, 2), 1)?.field;
  const ready = theirs && readyChain(theirs);
  if (!own || !theirs || !ready || ready.links.length < MAIN_LINKS) return null;
  const others = COLOURS.filter((colour) => colour !== ready.trigger[0].kind);
  const queue = Array.from({ length: 8 }, () => shuffled(random, others).slice(1).join(''));
  const rival = { board: boardWith('chains', theirs, queue) };
  const aim = { kind: 'hit', amount: attackBy(own) } as const;
  return { ...played(own), rival, aim, spares: MAIN_LINKS };
};

/** A nuisance or two wait. Firing now would spend the chain on them, before it is complete. */
const take: Drafter = (random) => {
  const own = extension(random, 5, drawFrom(random, [2, 2, 3]));
  const theirs = own && smallOnMain(random, 1, 1);
  if (!own || !theirs) return null;
  const amount = Math.round((own.hasty + attackBy(own.firing)) / 10) * 5;
  return { ...played(own.firing), rival: attacker(theirs, AT_ONCE), aim: { kind: 'send', amount } };
};

/** The rival's long chain leaves time for the link that the answer lacks. */
const extend: Drafter = (random) => {
  const links = 5 + draw(random, 2);
  const own = extension(random, links, drawFrom(random, [2, 2, 3]));
  const theirs = own && chainIn(random, links, 1);
  if (!own || !theirs || attackBy(theirs) > attackBy(own.firing)) return null;
  const rival = attacker(theirs, afterMoves(own.firing.pairs.length - 2));
  return { ...played(own.firing), rival, aim: { kind: 'cancel' } };
};

/** The rival's chain is short, and ends too soon for anything but firing. */
const fire: Drafter = (random) => {
  const own = chainIn(random, 4 + draw(random, 2), 1);
  const theirs = own && chainIn(random, 3, 1);
  if (!own || !theirs) return null;
  return { ...played(own), rival: attacker(theirs, AT_ONCE), aim: { kind: 'cancel' } };
};

/** The rival's chain lies under nuisance, and the player's, though short, fills the rest of the well. */
const finish: Drafter = (random) => {
  const own = chainIn(random, 3 + draw(random, 2), drawFrom(random, [1, 2, 2, 3]));
  const theirs = own && chainIn(random, MAIN_LINKS, 1)?.field;
  if (!own || !theirs) return null;
  const height = HEIGHT - Math.floor(Math.min(attackBy(own), garbageCap) / WIDTH);
  if (stackHeight(theirs) >= height - 1) return null;
  const rival = { board: boardWith('chains', covered(random, theirs, height)) };
  return { ...played(own), rival, aim: { kind: 'win' } };
};

const recover: Drafter = (random) => {
  const chain = chainIn(random, 3, 1)?.field;
  const theirs = chain && smallOnMain(random, 1, 1);
  if (!chain || !theirs) return null;
  const board = boardWith('chains', covered(random, chain, 7 + draw(random, 2)));
  const aim = { kind: 'dig', amount: 6 + draw(random, 3) } as const;
  return { board, rival: attacker(theirs, AT_ONCE), aim };
};

/** A skill's kinds of position, each as often as it is to come. */
export const CHAINS_DRAFTS: Record<SkillOf<'chains'>, Drafter[]> = {
  cancel: [cancel],
  timing: [take, take, extend, extend, fire],
  harass: [harass],
  finish: [finish],
  recover: [recover],
};
