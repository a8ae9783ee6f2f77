import * as v from 'valibot';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { boardOf, ONLY_SEAT, startGame, tick } from '../../src/engine/game.ts';
import { defineRunner, expectSame } from './runner.ts';

const Vector = v.object({
  rules: v.picklist(['retro', 'arcade']),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0)),
  pieces: v.pipe(v.string(), v.regex(/^[IJLOSTZ]+$/)),
});

/** The pieces are those that a game deals. Its well is emptied as they lock, so that it lasts. */
export const sequences = defineRunner(Vector, ({ rules: mode, seed, pieces }) => {
  const game = startGame(makeSetup({ game: 'lines', mode }, { seed }));
  const player = game.players[ONLY_SEAT];
  const { field } = player;
  const dealt: string[] = [];
  while (dealt.length < pieces.length && !player.outcome) {
    if (player.piece) dealt[player.pieces] = boardOf(game, ONLY_SEAT).queue[0];
    tick(game);
    player.field = field;
  }
  expectSame('pieces', dealt.join(''), pieces);
});
