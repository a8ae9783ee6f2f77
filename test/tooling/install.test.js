import assert from 'node:assert/strict';
import { it } from 'node:test';
import { checkNode } from '../../scripts/install.js';

it('building refuses the versions of Node that Vite or ESLint refuses', () => {
  for (const version of ['20.19.0', '20.20.2', '22.13.0', '24.0.0', '26.1.0']) checkNode(version);
  for (const version of ['18.20.0', '20.9.0', '21.7.3', '22.11.0', '23.5.0'])
    assert.throws(() => checkNode(version), /needs Node/, version);
});
