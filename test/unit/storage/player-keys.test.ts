import { expect } from 'chai';
import { readChanges } from '../../../src/storage/backup/backup.ts';
import { ReadFailure } from '../../../src/storage/errors.ts';
import { forgetPlayerKey, keepPlayerKey, readPlayerKey } from '../../../src/storage/player-keys.ts';
import { setDamagedAside } from '../../../src/storage/repair.ts';
import { failTransactions, plant, useEmptyStorage } from './harness.ts';

const SERVER = 'https://play.example/';
const keyOf = (byte, server = SERVER) => ({ server, secret: new Uint8Array(32).fill(byte) });

describe('a player’s key', () => {
  useEmptyStorage();

  it('is the same for two tabs that enrol at once, and another for each server', async () => {
    const other = keyOf(3, 'https://other.example/');
    const kept = await Promise.all([keyOf(1), keyOf(2), other].map(keepPlayerKey));
    expect(kept.map(([byte]) => byte)).to.eql([1, 1, 3]);
    expect(await readPlayerKey(SERVER)).to.eql(keyOf(1).secret);
  });

  it('is neither missing nor kept when storage fails', async () => {
    const mend = failTransactions(Infinity);
    for (const asked of [readPlayerKey(SERVER), keepPlayerKey(keyOf(1))])
      expect(await asked.catch((error) => error)).to.be.instanceOf(ReadFailure);
    mend();
    expect(await readPlayerKey(SERVER)).to.equal(undefined);
  });

  it('outlasts a second tab’s deletion of the player before it', async () => {
    await keepPlayerKey(keyOf(1));
    await forgetPlayerKey(keyOf(1));
    await keepPlayerKey(keyOf(2));
    await forgetPlayerKey(keyOf(1));
    expect(await readPlayerKey(SERVER)).to.eql(keyOf(2).secret);
  });

  it('is in no backup, even if it cannot be read and the store has been repaired', async () => {
    await plant('local:player/0', { version: 2, ...keyOf(1) });
    expect(await keepPlayerKey(keyOf(2))).to.eql(keyOf(2).secret);
    await setDamagedAside();
    expect((await readChanges()).changes).to.eql([]);
  });
});
