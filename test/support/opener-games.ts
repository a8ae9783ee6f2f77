import type { Placement } from '../../src/bots/bot.ts';
import { Builder } from '../../src/bots/drills/builder.ts';
import { piecesAmong, shapeOn, withStage } from '../../src/bots/drills/shape.ts';
import { findPath } from '../../src/bots/paths.ts';
import { blocksOf, type Field } from '../../src/engine/field.ts';
import { canAct, isOver } from '../../src/engine/game.ts';
import type { Recording } from '../../src/engine/history/recording.ts';
import { KINDS } from '../../src/engine/lines/piece.ts';
import { makeRandom, shuffled } from '../../src/engine/random.ts';
import { record } from './play.ts';

const BAGS_TRIED = 300;

export function playPlacement(recording: Recording, placement: Placement): void {
  const { game } = recording;
  for (const action of findPath(game, 0, placement) ?? (['drop'] as const))
    recording.act(0, action);
  while (!isOver(game) && !canAct(game, 0)) recording.tick();
}

/**
 * A game of Zen in which the picture of a first bag has been built, with its T spun in last if it
 * can be. Null if the picture is not of six or seven different pieces, or no bag was found for it.
 */
export function openerGame(picture: Field, seed: number): Recording | null {
  const cells = blocksOf(picture);
  if (cells.some(({ kind }) => !KINDS.includes(kind))) return null;
  const pieces = piecesAmong(cells)?.map((blocks) => ({ blocks })) ?? [];
  const kinds = new Set(pieces.map(({ blocks }) => blocks[0].kind));
  if (kinds.size < 6 || kinds.size < pieces.length) return null;
  const t = pieces.filter(({ blocks }) => blocks[0].kind === 'T');
  const others = withStage(
    shapeOn([]),
    pieces.filter((piece) => !t.includes(piece)),
  );
  const spun = (['full', 'mini'] as const).map((spin) =>
    withStage(
      others,
      t.map((piece) => ({ ...piece, spin })),
    ),
  );
  const random = makeRandom(seed);
  for (const shape of [...spun, withStage(shapeOn([]), pieces)]) {
    const builder = new Builder(shape);
    for (let tries = 0; tries < BAGS_TRIED; tries++) {
      const queue = [...shuffled(random, KINDS), ...shuffled(random, KINDS)];
      const way = builder.wayWith(queue);
      if (!way) continue;
      const recording = record('lines/zen', { seed, queue: queue.join(' ') });
      for (const placement of way) playPlacement(recording, placement);
      return recording;
    }
  }
  return null;
}
