// The Park-Miller generator, from which a game's pieces and holes follow.
const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 16807;

/** Gives a number from 0 up to, but not including, 1. */
export type Roll = () => number;

export function makeRoll(seed: number): Roll {
  let state = seed % MODULUS;
  if (state <= 0) state += MODULUS - 1;
  return () => {
    state = (state * MULTIPLIER) % MODULUS;
    return (state - 1) / (MODULUS - 1);
  };
}

export const rollBelow = (roll: Roll, bound: number): number => Math.floor(roll() * bound);
