import * as v from 'valibot';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { COLOURS, poolOf } from '../../src/engine/chains/sequence.ts';
import { startGame, viewOf } from '../../src/engine/game.ts';
import { defineRunner, expectSame } from './runner.ts';

const COLOUR_COUNT = 4;

const Vector = v.object({
  seed: v.pipe(v.number(), v.integer(), v.minValue(0)),
  colourIndexes: v.pipe(v.string(), v.digits()),
});

export const pairs = defineRunner(Vector, ({ seed, colourIndexes }) => {
  expectSame('pool', poolOf(seed, COLOUR_COUNT).join(''), colourIndexes);

  const options = { colours: COLOUR_COUNT };
  const { piece, queue } = viewOf(
    startGame(makeSetup({ game: 'chains', mode: 'endless', options }, { seed })),
    0,
  );
  const dealt = [...piece.map(({ kind }) => kind), ...queue.join('')];
  const indexes = dealt.map((colour) => COLOURS.indexOf(colour)).join('');
  expectSame('first pairs of a game', indexes, colourIndexes.slice(0, dealt.length));
});
