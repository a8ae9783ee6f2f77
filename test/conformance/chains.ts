import * as v from 'valibot';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { STANDARD_CHAINS } from '../../src/engine/chains/presets.ts';
import { resolve } from '../../src/engine/chains/resolve.ts';
import { makeField, rowsOf } from '../../src/engine/field.ts';
import { outcomeOf, startGame, tick, ticksOf } from '../../src/engine/game.ts';
import type { Board } from '../../src/engine/setup.ts';
import { parseRoute } from '../../src/formats/links/route.ts';
import { boardText, defineRunner, expectSame } from './runner.ts';

/** Far more than the longest chain takes. */
const TICK_LIMIT = 100_000;

const { width, height } = STANDARD_CHAINS;
const Field = v.pipe(boardText(/^[.RGBYPO]{6}$/), v.maxLength(height + 1));
const Vector = v.object({ field: Field, chains: v.number(), score: v.number(), after: Field });

function atOnce(rows: string[]) {
  const { links, points, field } = resolve(makeField(width, height + 1, rows));
  return { chains: links.length, score: points, after: rowsOf(field) };
}

function boardAtAddress(rows: string[]) {
  const route = parseRoute(`#/lab/chains?board=${rows.join('/')}`);
  if (route.page !== 'lab' || !route.board) throw new Error('its address gives no board');
  return route.board;
}

function tickByTick(board: Board) {
  const game = startGame(makeSetup({ game: 'chains', mode: 'lab' }, { seed: 0, board }));
  let chains = 0;
  while (!outcomeOf(game, 0)) {
    if (ticksOf(game) === TICK_LIMIT) throw new Error(`still resolving after ${TICK_LIMIT} ticks`);
    tick(game, ({ type }) => {
      if (type === 'link') chains++;
    });
  }
  const [{ score, field }] = game.players;
  return { chains, score, after: rowsOf(field) };
}

export const chains = defineRunner(Vector, ({ field, ...expected }) => {
  expectSame('resolved at once', atOnce(field), expected);
  const board = boardAtAddress(field);
  expectSame('given as an address', board, { width, height, rows: field, queue: [], hold: null });
  expectSame('played in the lab', tickByTick(board), expected);
});
