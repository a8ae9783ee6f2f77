import { KINDS, type Kind } from '../../engine/lines/piece.ts';
import type { LinesRules } from '../../engine/lines/rules.ts';
import type { Budget, Situation } from '../bot.ts';
import { columnsOf } from './columns.ts';
import { digging } from './dig.ts';
import { generate, MOST_MOVES } from './generate.ts';
import { Graph, MOST_NODES } from './graph.ts';
import {
  asCounted,
  DIFFICULT_CLEARS,
  GARBAGE_ROWS,
  garbageRowsOf,
  INCOMING,
  play,
  played,
  POSITION_SIZE,
  SPARE,
  STREAK,
} from './position.ts';
import { isPointless } from './prune.ts';
import { T } from './shapes.ts';
import type { Stakes, Turn } from './stakes.ts';
import { attacking, greedFor, type Valuer } from './value.ts';

const UNKNOWN = -1;
/** A search that could give each piece fewer fields than this looks less far ahead instead. */
const THINNEST_LAYER = 120;
/** Each layer gets this share of the fields of the one before. */
const TAPER = 0.85;
const LONGEST_WAIT_FOR_T = 6;

const parent = new Int32Array(POSITION_SIZE);
const child = new Int32Array(POSITION_SIZE);
const moves = new Int32Array(MOST_MOVES);

interface Layer {
  rules: LinesRules;
  /** The fields that it may still spend. */
  left: number;
  halfTurns: boolean;
  prunes: boolean;
  turn: Turn;
  valuer: Valuer;
}

/** Tries every placement of `kind` from `node`, keeping `spare`. False if the budget forbids it. */
function expand(graph: Graph, node: number, kind: number, spare: number, layer: Layer): boolean {
  if (kind === UNKNOWN) return true;
  const { rules, turn, valuer } = layer;
  const count = generate(parent, kind, rules, layer.halfTurns, moves);
  if (count > layer.left) return false;
  parent[SPARE] = spare;
  for (let i = 0; i < count; i++) {
    const move = moves[i];
    if (layer.prunes && isPointless(parent, move)) continue;
    for (let j = 0; j < POSITION_SIZE; j++) child[j] = parent[j];
    play(child, move, rules, turn);
    const reward = valuer.move(move, child) + turn.strike(child);
    if (graph.link(node, child, move, played.lines, reward)) {
      graph.estimates[graph.nodes - 1] = valuer.position(child);
    }
  }
  layer.left -= count;
  return true;
}

/** Past the previews, a T is expected halfway through the first bag that still has one. */
function waitForT(queue: number[], bag: string[] = [...KINDS]): number {
  const unseen = bag.includes('T') ? bag.length >> 1 : bag.length + (KINDS.length >> 1);
  return Math.min(queue.includes(T) ? queue.indexOf(T) : queue.length + unseen, LONGEST_WAIT_FOR_T);
}

/**
 * A beam search. Hold comes down to a choice, at each step, between a spare piece and the next in
 * the queue; while hold is empty, the piece in play is the spare. Every placement tried counts as a
 * field, and the first piece has all of its placements valued whatever the budget.
 */
export function search(
  situation: Situation<LinesRules>,
  budget: Budget,
  stakes: Stakes,
): { graph: Graph; choices: number; fields: number } {
  const { rules, hold, canHold, pieces, bag, match, isDigging } = situation;
  const [first, ...queue] = (hold ? [hold, ...pieces] : pieces).map((kind) =>
    KINDS.indexOf(kind as Kind),
  );
  const start = new Int32Array(POSITION_SIZE);
  start.set(columnsOf(situation.field));
  start[SPARE] = first;
  start[STREAK] = situation.streak;
  start[DIFFICULT_CLEARS] = asCounted(situation.difficultClears, rules);
  if (isDigging || rules.attack.garbageBonus > 0)
    start[GARBAGE_ROWS] = garbageRowsOf(situation.field);
  start[INCOMING] = Math.min(match?.incoming ?? 0, 40);

  const fields = Math.min(Math.floor(budget.fields), MOST_NODES - 1);
  const graph = new Graph(start, Math.max(fields, 2 * MOST_MOVES));
  const affordable = Math.max(1, Math.floor(fields / THINNEST_LAYER));
  const depth = Math.min(Math.max(1, budget.depth), pieces.length, affordable);
  const { weights, caution } = stakes;
  const greed = greedFor(start, depth, weights);
  let beam: Iterable<number> = [0];
  let choices = 0;
  let spent = 0;
  for (let ply = 0; ply < depth; ply++) {
    const next = queue.at(ply) ?? UNKNOWN;
    const share = (1 - TAPER) / (1 - TAPER ** (depth - ply));
    const quota = ply === 0 ? 2 * MOST_MOVES : Math.round((fields - spent) * share);
    const turn = stakes.turnAt(ply);
    const layer: Layer = {
      rules,
      left: quota,
      halfTurns: ply === 0,
      turn,
      prunes: ply > 0 && !isDigging && !budget.isSimple,
      valuer: isDigging
        ? digging
        : attacking(
            { ply, greed, caution, waitForT: waitForT(queue.slice(ply + 1), bag) },
            weights,
          ),
    };
    // A hold that is empty and yet refused is one that the rules do not have.
    const maySwap = canHold || (hold !== null && ply > 0);
    for (const node of beam) {
      graph.read(node, parent);
      parent[INCOMING] += turn.arriving;
      const spare = parent[SPARE];
      const [inPlay, other] = hold ? [next, spare] : [spare, next];
      if (!expand(graph, node, inPlay, other, layer)) break;
      if (maySwap && other !== inPlay && !expand(graph, node, other, inPlay, layer)) break;
    }
    spent += quota - layer.left;
    if (ply === 0) choices = graph.edges;
    beam = graph.closeLayer();
  }
  return { graph, choices, fields: spent };
}
