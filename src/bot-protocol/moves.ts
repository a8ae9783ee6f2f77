import type { Placement, Situation } from '../bots/bot.ts';
import { landingOf } from '../engine/chains/landings.ts';
import { fits } from '../engine/chains/pair.ts';
import { visibleRows } from '../engine/chains/resolve.ts';
import { cellAt, EMPTY, keyOfBlocks, type Block, type Field } from '../engine/field.ts';
import { facingsOf, type Kind } from '../engine/lines/piece.ts';
import { SRS } from '../engine/lines/srs.ts';
import { ORIENTATIONS, type Move } from '../formats/bot-protocol.ts';

/** The protocol turns every piece about one of its cells, even I and O. */
function blocksOfTetromino(
  { type, orientation, x, y }: Move['location'],
  field: Field,
): Block[] | null {
  const offsets = facingsOf(SRS.shapes[type as Kind][0])[ORIENTATIONS.indexOf(orientation)];
  const blocks = offsets.map(([dx, dy]) => ({ x: x + dx, y: y + dy, kind: type }));
  return blocks.every((block) => cellAt(field, block.x, block.y) === EMPTY) ? blocks : null;
}

/** A pair's column and turn say it all, so its `y` is not looked at. */
function blocksOfPair({ type, orientation, x }: Move['location'], field: Field): Block[] | null {
  const pair = {
    colours: type,
    facing: ORIENTATIONS.indexOf(orientation),
    x,
    y: visibleRows(field),
  };
  return fits(field, pair) ? landingOf(field, pair) : null;
}

/** Null if its piece cannot be played now, or does not fit. Whether it can get there is not checked. */
export function placementOf({ location, spin }: Move, situation: Situation): Placement | null {
  const { rules, field, pieces, hold, canHold } = situation;
  const isHeld = location.type !== pieces.at(0);
  if (isHeld && !(canHold && pieces.length > 0 && location.type === (hold ?? pieces[1])))
    return null;
  const blocks = (rules.game === 'lines' ? blocksOfTetromino : blocksOfPair)(location, field);
  return blocks && { hold: isHeld, blocks, spin };
}

/** The move that has this placement. A piece's centre is always one of its cells. */
export function moveOf({ hold, blocks, spin }: Placement, situation: Situation): Move | undefined {
  const type = hold ? (situation.hold ?? situation.pieces[1]) : situation.pieces[0];
  return ORIENTATIONS.flatMap((orientation) =>
    blocks.map(({ x, y }) => ({ location: { type, orientation, x, y }, spin })),
  ).find((move) => keyOfBlocks(placementOf(move, situation)?.blocks ?? []) === keyOfBlocks(blocks));
}
