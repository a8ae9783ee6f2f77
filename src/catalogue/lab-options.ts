import { rulesOf } from '../engine/rule-set.ts';
import type { SeatSetup } from '../engine/setup.ts';
import { LAB_MODE, modeOf } from './catalogue.ts';
import { distinctOptions, type Options } from './options.ts';
import { RULE_SETS } from './shared-options.ts';

/** The options with which the lab's mode plays by a seat's rules. */
export function labOptionsOf(seat: SeatSetup): Options {
  const rules = rulesOf(seat);
  const options =
    rules.game === 'lines'
      ? { rules: RULE_SETS.findIndex((name) => name === seat.preset), holding: Number(rules.hold) }
      : { colours: rules.colours, pop: rules.popSize };
  return distinctOptions(modeOf({ game: seat.game, mode: LAB_MODE }), options);
}
