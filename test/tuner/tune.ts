// Tunes whole-number weights by simultaneous perturbation: move all of them at once, up or down at
// random, play the same games with that change and with its opposite, and lean towards the better.
import { draw, makeRandom } from '../../src/engine/random.ts';

type Weights = Record<string, number | number[]>;

/** A set of weights, and how to tell how well they play. */
export interface Target {
  /** The object that the search reads, which the tuner changes in place. */
  weights: Weights;
  /** Where the shipped weights were tuned from. */
  start: Weights;
  /** By name, about the change that makes a difference. A weight that has none is not tuned. */
  steps: Record<string, number>;
  /** Those that made the shipped weights. */
  seed: number;
  trials: number;
  /**
   * How much better the first of two sets of weights does than the second, with this seed. `use`
   * puts one of them in place.
   */
  lead(seed: number, use: (set: number) => void): number;
}

/** A lead from two games, one for each set. A higher score is better. */
export const byScore =
  (score: (seed: number) => number): Target['lead'] =>
  (seed, use) => {
    const [first, second] = [0, 1].map((set) => {
      use(set);
      return score(seed);
    });
    return first - second;
  };

/** A trial with a result of the usual size moves each weight by this share of its step. */
const RATE = 0.03;
/** The result is the mean over this last share of the trials, which evens out their luck. */
const AVERAGED = 0.4;

export function tune(target: Target, onTrial: (done: number) => void): Weights {
  const { weights, start, seed, trials } = target;
  const names = Object.keys(start);
  const values = names.flatMap((name) => start[name]);
  const steps = names.flatMap((name) => [start[name]].flat().map(() => target.steps[name] ?? 0));
  const use = (list: number[]) => {
    const left = list.map((value) => Math.round(value) | 0);
    for (const name of names) {
      const shape = start[name];
      weights[name] = Array.isArray(shape) ? left.splice(0, shape.length) : left.shift()!;
    }
  };
  const random = makeRandom(seed);
  const averaged = Math.ceil(AVERAGED * trials);
  const means = values.map(() => 0);
  let squares = 0;
  for (let trial = 1; trial <= trials; trial++) {
    const change = steps.map((step) => (draw(random, 2) ? step : -step));
    const sets = [1, -1].map((sign) => values.map((value, i) => value + sign * change[i]));
    const lead = target.lead(seed + trial, (set) => use(sets[set]));
    squares += lead ** 2;
    const pull = (RATE * lead) / (Math.sqrt(squares / trial) || 1);
    change.forEach((step, i) => {
      values[i] += pull * step;
      if (trial > trials - averaged) means[i] += values[i] / averaged;
    });
    onTrial(trial);
  }
  use(means);
  return weights;
}
