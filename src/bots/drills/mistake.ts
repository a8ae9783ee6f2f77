import { keyOfBlocks, type Block } from '../../engine/field.ts';
import { ONLY_SEAT, type Game } from '../../engine/game.ts';
import type { Placement } from '../bot.ts';
import { noticeableLossOn, REVIEW_BUDGETS } from '../review/judge.ts';
import { situationOf } from '../situation.ts';
import { think } from '../think.ts';
import type { Spot } from './exercise.ts';

/** The review's own move, and any other that it would not have marked. */
export function spotForMistake(game: Game, played: Block[], better: Placement): Spot {
  const situation = situationOf(game, ONLY_SEAT);
  const { game: name } = situation.rules;
  const choices = think(situation, REVIEW_BUDGETS[name]);
  const least = (choices.at(0)?.value ?? 0) - noticeableLossOn(name, situation.field);
  const sound = choices
    .filter(
      ({ value, placement }) =>
        value > least && keyOfBlocks(placement.blocks) !== keyOfBlocks(played),
    )
    .map(({ placement }) => placement);
  return { kind: 'spot', places: [better, ...sound], played };
}
