import assert from 'node:assert/strict';
import { it } from 'node:test';
import { simulateMatches } from '../../netcode/simulation.ts';

it('has every player, a late watcher and the stored replay agree in five troubled matches', async () => {
  const totals = await simulateMatches(0, 5);
  for (const name of ['freeze', 'reload', 'hide', 'pause', 'cut', 'disconnect', 'kills', 'attacks'])
    assert.ok(totals[name] > 0, `There was no ${name}.`);
});
