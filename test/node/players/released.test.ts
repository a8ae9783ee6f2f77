// Each release's database has to open in every later one, where it lies and as a backup.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { expect } from 'chai';
import { restore } from '../../../server/command/backups.ts';
import { listReports } from '../../../server/players/moderation.ts';
import { fileIn, openDatabase } from '../../../server/store/location.ts';
import { parseBase64 } from '../../../src/formats/base64.ts';
import { Device } from '../../netcode/device.ts';
import { filedBy, hopeless, steady, untilFiled } from '../../netcode/scenes.ts';
import { Stranger } from '../../netcode/stranger.ts';
import { World } from '../../netcode/world.ts';
import { atEnd, describeOnBoth, makeLocation } from '../../support/databases.ts';

const FIXTURES = join(import.meta.dirname, '../../fixtures/server');

async function openCopyOf(file) {
  const location = await makeLocation();
  if (!location.databaseUrl) copyFileSync(file, fileIn(location.dataFolder));
  const db = await openDatabase(location);
  atEnd(() => db.destroy());
  if (location.databaseUrl) await restore(db, file);
  return db;
}

describeOnBoth('a released database', () => {
  for (const version of readdirSync(FIXTURES)) {
    it(`of version ${version} has its players and results, and its matches go on`, async () => {
      const facts = JSON.parse(readFileSync(join(FIXTURES, version, 'facts.json'), 'utf8'));
      const world = await World.make({
        db: await openCopyOf(join(FIXTURES, version, 'ochimono.db')),
      });
      world.network.time = facts.time;
      for (const [path, answer] of Object.entries(facts.answers))
        expect(await world.server.ask(path), path).to.deep.include(answer);
      const ann = new Stranger(world, parseBase64(facts.annsKey));
      expect((await ann.ask({ type: 'account' })).blocked).to.eql(['Dan']);
      expect((await listReports(world.db)).map(({ text }) => text)).to.eql(['Twice today']);

      const seats = [...facts.underWay, facts.owedResult];
      world.devices = seats.map(
        (seat, at) => new Device(world, { ...seat, choices: {}, hands: at ? hopeless : steady }),
      );
      await untilFiled(world, world.devices);
      expect(world.devices.map((each) => filedBy(each))).to.eql([
        '1 finished',
        '2 lost',
        '2 lost left',
      ]);
      expect(await ann.rating()).to.include({ matches: 2, wins: 2 });
    });
  }
});
