import * as v from 'valibot';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { emptyBoard } from '../../src/engine/board.ts';
import type { Button } from '../../src/engine/buttons.ts';
import {
  boardOf,
  changeButton,
  isOver,
  ONLY_SEAT,
  startGame,
  tick,
} from '../../src/engine/game.ts';
import { LINES_PRESETS } from '../../src/engine/lines/presets.ts';
import { boardText, defineRunner, expectSame } from './runner.ts';

const LETTERS: Record<string, Button> = {
  L: 'left',
  R: 'right',
  D: 'down',
  U: 'up',
  A: 'cw',
  B: 'ccw',
};

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const Vector = v.object({
  startLevel: Whole,
  phase: Whole,
  heldBefore: v.pipe(v.string(), v.regex(/^[LRDUAB.]+$/)),
  pieces: v.pipe(v.string(), v.regex(/^[IJLOSTZ]+$/)),
  inputs: v.pipe(v.string(), v.regex(/^[LRDUAB.\d ]+$/)),
  expect: v.strictObject({
    lostAt: v.optional(Whole),
    score: v.optional(Whole),
    lastTwoScores: v.optional(v.array(Whole)),
  }),
  clears: v.optional(v.array(v.array(Whole))),
  after: v.optional(boardText(/^[IJLOSTZ.]{10}$/)),
});

const buttonsIn = (letters: string) => [...letters].flatMap((letter) => LETTERS[letter] ?? []);

/** What is held at each tick, from runs such as `RA5 .3 D`. */
const framesOf = (inputs: string) =>
  inputs.split(' ').flatMap((run) => {
    const ticks = Number(run.replace(/\D/g, '') || 1);
    return new Array<Button[]>(ticks).fill(buttonsIn(run));
  });

export const retro = defineRunner(Vector, (vector) => {
  const { startLevel: level, phase, expect } = vector;
  const board = { ...emptyBoard('lines'), queue: [...vector.pieces] };
  const setup = makeSetup({ game: 'lines', mode: 'retro', options: { level } }, { board });
  Object.assign(setup.seats[ONLY_SEAT].overrides, {
    timing: { ...LINES_PRESETS.retro.timing, phase },
  });
  const game = startGame(setup);
  const player = game.players[ONLY_SEAT];
  player.buttons = { held: buttonsIn(vector.heldBefore), changes: [] };

  const scores = [0];
  const clears: unknown[] = [];
  for (const held of framesOf(vector.inputs)) {
    if (isOver(game)) break;
    const { lines } = player.counts;
    for (const button of Object.values(LETTERS))
      changeButton(game, ONLY_SEAT, button, held.includes(button));
    tick(game);
    if (player.score !== scores.at(-1)) scores.push(player.score);
    if (player.counts.lines !== lines)
      clears.push([player.tick, player.counts.lines, player.level, player.score]);
  }

  if (vector.clears) expectSame('clears', clears, vector.clears);
  const found = {
    lostAt: isOver(game) ? player.tick : null,
    score: player.score,
    lastTwoScores: scores.slice(-2),
  };
  for (const [name, value] of Object.entries(expect))
    expectSame(name, found[name as keyof typeof found], value);
  if (vector.after) expectSame('board', boardOf(game, ONLY_SEAT).rows, vector.after);
});
