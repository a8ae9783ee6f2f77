import { expect } from 'chai';
import { iconsFor } from '../../../src/components/attack-tray.ts';
import { SPECS } from '../../../src/engine/specs.ts';

const { attackIcons } = SPECS.chains;
const worthsFor = (amount) => iconsFor(amount, attackIcons).map((index) => attackIcons[index]);

describe('the nuisance tray', () => {
  it('shows the largest icons first, and at most six', () => {
    expect(worthsFor(0)).to.eql([]);
    expect(worthsFor(38)).to.eql([30, 6, 1, 1]);
    expect(worthsFor(1299)).to.eql([720, 360, 180, 30, 6, 1]);
  });
});
