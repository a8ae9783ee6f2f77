import * as v from 'valibot';
import { RULE_SETS } from '../../src/catalogue/shared-options.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { ACTIONS } from '../../src/engine/action.ts';
import { emptyBoard } from '../../src/engine/board.ts';
import { rowsOf } from '../../src/engine/field.ts';
import { act, startGame, type Report } from '../../src/engine/game.ts';
import { sumOf } from '../../src/engine/table.ts';
import { boardText, defineRunner, expectSame } from './runner.ts';

const wordsOf = <T extends v.GenericSchema<string>>(word: T) =>
  v.pipe(
    v.string(),
    v.transform((text) => text.split(' ')),
    v.array(word),
  );

const Rows = boardText(/^[.IJLOSTZX]{10}$/);

const Vector = v.object({
  field: Rows,
  queue: wordsOf(v.pipe(v.string(), v.regex(/^[IJLOSTZ]$/))),
  actions: wordsOf(v.picklist([...ACTIONS, 'sink'])),
  locks: v.array(v.object({ lines: v.number(), spin: v.string(), attack: v.number() })),
  after: Rows,
});

/** It plays a seat of a real match, and reads the rows that leave for the rival. */
export const league = defineRunner(Vector, ({ field, queue, actions, locks, after }) => {
  const options = { rules: RULE_SETS.indexOf('league') };
  const match = {
    game: 'lines',
    mode: 'versus',
    options,
    rival: { game: 'lines', level: 1 },
  } as const;
  const game = startGame(
    makeSetup(match, { board: { ...emptyBoard('lines'), rows: field, queue } }),
  );
  const made: typeof locks = [];
  const report: Report = (event) => {
    if (event.type === 'lock') made.push({ lines: 0, spin: 'none', attack: 0 });
    if (event.type !== 'clear') return;
    const { lines, spin } = event.clear;
    const { outgoing, separate } = game.match!.garbage[0];
    const attack = outgoing + sumOf(separate) - sumOf(made.map((lock) => lock.attack));
    made[made.length - 1] = { lines, spin, attack };
  };
  for (const action of actions) {
    if (action !== 'sink') act(game, 0, action, report);
    else while (act(game, 0, 'down', report));
  }
  expectSame('locks', made, locks);
  expectSame('after', rowsOf(game.players[0].field), after);
});
