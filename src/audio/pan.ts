import { centreOf } from '../components/deeds.ts';
import type { GameEvent } from '../engine/events.ts';
import { widthOf } from '../engine/field.ts';
import type { View } from '../engine/well.ts';

/** A sound in one ear alone is tiring on headphones. */
const WIDEST = 0.8;

const OF_THE_PIECE: GameEvent['type'][] = ['shift', 'turn', 'lower', 'hold'];

/** Where an event is heard, from -1 at the left to 1 at the right: by the columns that it happens in. */
export function panOf(event: GameEvent, view: View): number {
  let cells = OF_THE_PIECE.includes(event.type) ? view.piece : [];
  if ('blocks' in event) cells = event.blocks;
  if (event.type === 'link') cells = event.link.groups.flat();
  const half = widthOf(view.field) / 2;
  return cells.length === 0 ? 0 : (WIDEST * (centreOf(cells).x - half)) / (half - 0.5);
}
