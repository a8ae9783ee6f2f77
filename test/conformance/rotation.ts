import * as v from 'valibot';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { QUARTER_TURNS } from '../../src/engine/action.ts';
import type { Spin } from '../../src/engine/events.ts';
import { makeField, moved, type Point } from '../../src/engine/field.ts';
import { act, startGame, viewOf, type Game } from '../../src/engine/game.ts';
import { blocksOfPiece, KINDS, turned, type Piece } from '../../src/engine/lines/piece.ts';
import { FIELD_HEIGHT, WIDTH, type LinesPlayer } from '../../src/engine/lines/player.ts';
import { SRS } from '../../src/engine/lines/srs.ts';
import { boardText, defineRunner, expectSame } from './runner.ts';

const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

const Placement = v.object({
  orientation: v.picklist(ORIENTATIONS),
  cells: v.pipe(v.array(v.tuple([v.number(), v.number()])), v.length(4)),
});

const Vector = v.object({
  ...Placement.entries,
  field: boardText(/^[.IJLOSTZX]{10}$/),
  piece: v.picklist(KINDS),
  turn: v.picklist(['cw', 'ccw', 'half']),
  expect: v.nullable(Placement),
  kick: v.nullish(v.number()),
  spin: v.nullish(v.picklist(['none', 'mini', 'full'])),
});

const sorted = (cells: number[][]) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
const cellsOf = (points: Point[]) => sorted(points.map(({ x, y }) => [x, y]));

function pieceOf({ piece: kind, orientation, cells }: v.InferOutput<typeof Vector>): Piece {
  const atOrigin = { kind, facing: ORIENTATIONS.indexOf(orientation), x: 0, y: 0 };
  const [[x, y]] = sorted(cells);
  const [[fromX, fromY]] = cellsOf(blocksOfPiece(SRS, atOrigin));
  const piece = moved(atOrigin, x - fromX, y - fromY);
  expectSame('starting cells', cellsOf(blocksOfPiece(SRS, piece)), sorted(cells));
  return piece;
}

/** Null if the piece is in the air, where a drop would move it and so undo the spin. */
function spinOnLocking(game: Game): Spin | null {
  let spin: Spin | null = 'none';
  act(game, 0, 'drop', (event) => {
    if (event.type === 'drop' && event.rows > 0) spin = null;
    if (event.type === 'clear' && spin) spin = event.clear.spin;
  });
  return spin;
}

export const rotation = defineRunner(Vector, (vector) => {
  const game = startGame(makeSetup({ game: 'lines', mode: 'zen' }, { seed: 0 }));
  const player = game.players[0] as LinesPlayer;
  const start = pieceOf(vector);
  player.field = makeField(WIDTH, FIELD_HEIGHT, vector.field);
  const piece = Object.assign(player.piece!, start);

  const hasTurned = act(game, 0, vector.turn);
  const { orientation, cells } = vector.expect ?? vector;
  expectSame('turned', hasTurned, vector.expect !== null);
  expectSame('orientation', ORIENTATIONS[piece.facing], orientation);
  expectSame('cells', cellsOf(viewOf(game, 0).piece), sorted(cells));

  if (vector.kick !== undefined) {
    // A game does not keep the kick, so this asks the function that it turns with.
    const result = turned(SRS, player.field, start, QUARTER_TURNS[vector.turn]);
    expectSame('kick', result?.kick ?? null, vector.kick);
  }
  if (vector.spin) {
    const claimed = piece.spin;
    expectSame('spin', spinOnLocking(game) ?? claimed, vector.spin);
  }
});
