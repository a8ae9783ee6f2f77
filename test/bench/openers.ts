import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import type { Choice } from '../../src/bots/bot.ts';
import { LEVELS } from '../../src/bots/levels.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { fieldOf } from '../../src/engine/board.ts';
import { withBlocks } from '../../src/engine/field.ts';
import type { Recording } from '../../src/engine/history/recording.ts';
import { drawFrom, makeRandom } from '../../src/engine/random.ts';
import { readText } from '../../src/formats/links/read.ts';
import { orRefusal } from '../../src/formats/problem.ts';
import { openerGame } from '../support/opener-games.ts';
import { botGame, reviewOf } from '../support/review-games.ts';
import { defineBench, usualFlags } from './bench.ts';

const BAG = 7;

function firstBagIn(fumen: string, seed: number): Recording[] {
  const opened = orRefusal(() => readText(fumen, 'lines'));
  if (opened instanceof Error || opened.kind !== 'study') return [];
  const [{ board, piece }] = opened.study.pages;
  const recording = openerGame(withBlocks(fieldOf('lines', board), piece), seed);
  return recording ? [recording] : [];
}

const isFaulted = (recording: Recording) =>
  reviewOf(recording).verdicts.some(({ mark }) => mark && mark.grade !== 'good');

const count = (bags: Recording[]) => ({ bags: bags.length, marked: bags.filter(isFaulted).length });

/** How many first bags get a mark: those of the fumens in a file, and some with careless moves. */
export const bench = defineBench(
  { ...usualFlags(60), fumens: v.string('a file with a fumen on each line') },
  ({ seed, games, fumens }) => {
    const random = makeRandom(seed);
    const careless = (choose: (choices: Choice[], number: number) => Choice) =>
      Array.from({ length: games }, (_, at) => {
        const setup = makeSetup({ game: 'lines', mode: 'zen' }, { seed: seed + at });
        return botGame(setup, BAG, LEVELS.lines[2].budget, choose);
      });
    const slipping = (every: number) =>
      careless((choices, number) =>
        number % every === 0 ? drawFrom(random, choices) : choices[0],
      );
    const lines = readFileSync(fumens, 'utf8').split('\n');
    return {
      seed,
      openers: count(lines.flatMap((fumen, at) => firstBagIn(fumen, seed + at))),
      oneRandomMove: count(slipping(4)),
      threeRandomMoves: count(slipping(2)),
      allRandom: count(slipping(1)),
    };
  },
);
