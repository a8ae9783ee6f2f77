// Writes a folder of test/fixtures/server: this build's database in the middle of a day, and what its API
// answers. Run as `npx tsx scripts/make-server-fixture.ts 2`. Once released, a fixture is never written again.
import { mkdirSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { backUp } from '../server/command/backups.ts';
import { playerNamed } from '../server/players/accounts.ts';
import { ban } from '../server/players/moderation.ts';
import { makeBase64 } from '../src/formats/base64.ts';
import { scripted } from '../test/netcode/device.ts';
import { beat, meet, steady, strangers } from '../test/netcode/scenes.ts';
import { addVaults } from './fixtures/vaults.ts';

const folder = `test/fixtures/server/${Number(process.argv[2])}`;
const { world, players } = await strangers(['Ann', 'Ben', 'さくら', 'Dan']);
const [ann, ben, sakura, dan] = players;

// A private room whose guest has yet to hear the result.
const friends = [
  await world.join({ terms: { to: 1 }, hands: steady }),
  await world.join({ hands: steady }),
];
await world.start();
await world.run(2000);
friends[1].match.resign();
friends[1].close();
await world.until(() => friends[0].records.size > 0);

const matches = [
  await beat([ann, ben]),
  await beat([sakura, ann], 'chains'),
  await beat([ben, dan]),
];
matches.push((await sakura.playRanked('ultra', () => scripted(25, 2))).call.last.id);
await ann.ask({ type: 'block', name: 'Dan', isBlocked: true });
await ben.ask({
  type: 'report',
  name: 'Dan',
  reason: 'leaving',
  text: 'Twice today',
  match: matches[2],
});
await ban(world.db, (await playerNamed(world.db, 'Dan')).id, world.network.now());
const underWay = await meet([ann, sakura], [steady, steady]);
await world.run(5000);

const sync = await addVaults(world, sakura);

const paths = [
  ...players.flatMap(({ name }) =>
    ['', '/history', '/matches'].map((part) => `players/${name}${part}`),
  ),
  ...matches.map((id) => `matches/${id}/replay`),
  'rankings/ultra?period=week&player=さくら',
];
const answers = {};
for (const path of paths) answers[path] = await world.server.ask(path);
const seatOf = ({ key = world.key, secret }) => ({ key, secret });
const facts = {
  time: world.network.time,
  answers,
  annsKey: makeBase64(ann.secretKey),
  sync,
  owedResult: seatOf(friends[1]),
  underWay: underWay.map(seatOf),
};
mkdirSync(folder, { recursive: true });
await backUp(world.db, `${folder}/ochimono.db`);
writeFileSync(
  `${folder}/facts.json`,
  await format(JSON.stringify(facts), { parser: 'json', printWidth: 100 }),
);
