import { drawFrom, makeRandom, shuffled, type Random } from '../random.ts';
import { blocksOfPiece, fits, KINDS, type Kind, type Piece } from './piece.ts';
import { spawnPointIn, type LinesContext, type LinesPlayer } from './player.ts';
import { systemOf } from './rotation.ts';
import type { LinesRules } from './rules.ts';

export function lowestRow(piece: Piece, rules: LinesRules): number {
  return Math.min(...blocksOfPiece(systemOf(rules), piece).map(({ y }) => y));
}

const drawPieces = (random: Random, { randomiser }: LinesRules): Kind[] =>
  randomiser === 'uniform' ? [drawFrom(random, KINDS)] : shuffled(random, KINDS);

export function sequenceOf(rules: LinesRules, seed: number, from: number, count: number): Kind[] {
  const random = makeRandom(seed);
  const pieces: Kind[] = [];
  while (pieces.length < from + count) pieces.push(...drawPieces(random, rules));
  return pieces.slice(from, from + count);
}

function takeNext({ queue, pieceRandom }: LinesPlayer, rules: LinesRules): Kind {
  while (rules.randomiser !== 'none' && queue.length <= rules.previews) {
    queue.push(...drawPieces(pieceRandom, rules));
  }
  return queue.splice(0, 1)[0];
}

function enter(player: LinesPlayer, kind: Kind, rules: LinesRules): void {
  const system = systemOf(rules);
  const piece = { ...spawnPointIn(player.field, system), kind, facing: 0 };
  if (!fits(system, player.field, piece)) {
    player.piece = null;
    player.outcome = 'lost';
    return;
  }
  if (rules.stepsDown && fits(system, player.field, { ...piece, y: piece.y - 1 })) piece.y--;
  player.piece = {
    ...piece,
    spin: 'none',
    gravity: 0,
    lowest: lowestRow(piece, rules),
    hasTouched: !fits(system, player.field, { ...piece, y: piece.y - 1 }),
    restTicks: 0,
    resetsUsed: 0,
  };
}

export function spawn(player: LinesPlayer, { rules, end, emit }: LinesContext): void {
  player.clearedRows = [];
  if (end.kind === 'move' && player.pieces > 0) {
    player.outcome = 'finished';
    return;
  }
  const isDealtOut = () => rules.randomiser === 'none' && player.queue.length === 0;
  if (isDealtOut() && player.hold) {
    player.queue.push(player.hold);
    player.hold = null;
  }
  if (isDealtOut()) player.outcome = 'lost';
  else enter(player, takeNext(player, rules), rules);
  if (player.piece) emit({ type: 'spawn' });
}

export const canHold = ({ holdSpent, hold, queue }: LinesPlayer, rules: LinesRules): boolean =>
  rules.hold && !holdSpent && (rules.randomiser !== 'none' || hold !== null || queue.length > 0);

export function hold(player: LinesPlayer, piece: Piece, { rules, emit }: LinesContext): boolean {
  if (!canHold(player, rules)) return false;
  enter(player, player.hold ?? takeNext(player, rules), rules);
  player.hold = piece.kind;
  player.holdSpent = true;
  emit({ type: 'hold' });
  return true;
}
