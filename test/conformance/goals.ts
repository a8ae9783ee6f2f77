import * as v from 'valibot';
import { outcomeOf } from '../../src/engine/game.ts';
import { studyOfLink } from '../../src/formats/links/chains-link.ts';
import { findChainsLink } from '../../src/formats/links/read.ts';
import { place, startPuzzle } from '../support/puzzle.ts';
import { defineRunner, expectSame } from './runner.ts';

export const goals = defineRunner(
  v.object({ url: v.string(), solved: v.boolean() }),
  ({ url, solved }) => {
    const link = findChainsLink(url);
    if (!link?.goal) throw new Error('it holds no goal');
    const game = startPuzzle({ game: 'chains', board: link.board, goal: link.goal });
    for (const { piece } of studyOfLink(link).study.pages.slice(1)) {
      if (!outcomeOf(game, 0)) place(game, { hold: false, blocks: piece, spin: 'none' });
    }
    expectSame('solved', outcomeOf(game, 0) === 'finished', solved);
  },
);
