import { rulesOf } from '../engine/rule-set.ts';
import type { SeatSetup } from '../engine/setup.ts';
import { LAB_MODE, modeOf } from './catalogue.ts';
import { distinctOptions, type Options } from './options.ts';
import { RULE_SETS } from './shared-options.ts';

/** The options with which the lab's mode plays by a seat's rules. */
export function labOptionsOf(seat: SeatSetup): Options {
  const rules = rulesOf(seat);
  // The lab presses no buttons. Classic is nearest to the rules that do, and has no hints to judge them by.
  const preset =
    rules.game === 'lines' && rules.timing.kind !== 'instant' ? 'classic' : seat.preset;
  const options =
    rules.game === 'lines'
      ? { rules: RULE_SETS.findIndex((name) => name === preset), holding: Number(rules.hold) }
      : { colours: rules.colours, pop: rules.popSize };
  return distinctOptions(modeOf({ game: seat.game, mode: LAB_MODE }), options);
}
