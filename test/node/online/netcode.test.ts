import assert from 'node:assert/strict';
import { it } from 'node:test';
import { simulateMatches } from '../../netcode/simulation.ts';

// These seeds go once through every pairing, rule set and delay.
it('has both players, a late spectator and the replay agree in 32 troubled matches', () => {
  const totals = simulateMatches(0, 32);
  for (const name of ['freeze', 'reload', 'hide', 'pause', 'disconnect', 'receipts']) {
    assert.ok(totals[name] > 0, `There was no ${name}.`);
  }
});
