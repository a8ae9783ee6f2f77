// What a release has sealed, and the codes that it has shown, have to open in every later one.
import { expect } from 'chai';
import { hasValue } from '../../../src/formats/stored/change.ts';
import { fixture } from '../../support/sample-files.ts';
import { imported } from '../storage/backup-steps.ts';
import { reach } from '../storage/harness.ts';
import { Device, operator, SERVER, useEmptyServer } from './harness.ts';

const versions = await operator('versions');

describe('a released vault', () => {
  useEmptyServer();

  for (const version of versions) {
    it(`of version ${version} opens whole, by its recovery code and on a device that has been away`, async () => {
      const { sync } = JSON.parse(await fixture('facts.json', `server/${version}`));
      await operator('restoreReleased', version);
      const [byFile, byCode, away] = ['File', 'Code', 'Tablet'].map((name) => new Device(name));
      await byFile.do(async () => imported(await fixture('backup.json', sync.backup)));
      await byCode.recover(sync.recoveryCode);
      await away.do(() =>
        reach('ochimono-sync').set('membership', { ...sync.membership, server: SERVER }),
      );
      await away.run();
      const values = (await byFile.changes()).filter(hasValue);
      for (const device of [byCode, away]) {
        expect((await device.changes()).filter(hasValue)).to.deep.equal(values);
        expect([device.names, await device.player()]).to.deep.equal([
          ['Code', 'Tablet'],
          sync.player,
        ]);
      }
    });
  }
});
