// Plays the built app in three engines. Arguments name the engines to run; none means all.
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { rowsOf } from '../../src/engine/field.ts';
import { makeReplayData } from '../../src/formats/links/shared-replay.ts';
import { fixture } from '../e2e/support/backups.ts';
import { Site } from '../e2e/support/site.ts';
import { labelled, play, playToEnd, record } from '../support/play.ts';
import { App } from './app.ts';
import { DRIVERS } from './drivers.ts';
import { until } from './until.ts';

const PICTURES = join(import.meta.dirname, '../../test-results/browsers');
const boardIs = (status: string) => `game-board[status="${status}"]`;

async function playAndResume(app: App, game: string, picture: (name: string) => Promise<void>) {
  await app.open(`#/play/${game}/zen`, boardIs('playing'));
  await app.drop(4);
  await until('a piece', async () => /[a-z]/.test((await app.position()).board));
  await picture(game);
  await app.driver.press('ArrowLeft');
  await app.driver.press('Escape');
  await app.waitFor(boardIs('paused'));
  const left = await app.position();
  await app.open(`#/play/${game}/zen`, boardIs('paused'));
  assert.deepEqual(await app.position(), left);
  return `${left.pieces} pieces`;
}

async function leaveInPlay(app: App) {
  const route = '#/play/lines/zen?seed=2';
  await app.open(route, boardIs('playing'));
  await app.drop(2);
  await app.open(route, boardIs('paused'));
  const { pieces } = await app.position();
  assert.equal(pieces, 2);
  return `${pieces} pieces`;
}

async function migrate(app: App) {
  const { entries } = JSON.parse(fixture('aedd075/whole-store.json'));
  const records = Object.entries(entries).filter(([key]) => /^(record|training|daily):/.test(key));
  await app.open('#/', 'home-screen');
  await app.driver.evaluate(`void (indexedDB.open('ochimono').onsuccess = ({ target }) => {
    const transaction = target.result.transaction('data', 'readwrite');
    for (const [key, value] of ${JSON.stringify(records)}) transaction.objectStore('data').put(value, key);
    transaction.oncomplete = () => (window.isPlanted = true);
  })`);
  await until('the old store', () => app.driver.evaluate('Boolean(window.isPlanted)'));
  // The second time, it reads the summaries that the first has left.
  for (let time = 0; time < 2; time++) await app.open('#/records', 'li:nth-child(10)');
  await app.open('#/you', 'line-chart');
  return 'records and training';
}

async function playOffline(app: App) {
  await app.open('#/', 'home-screen');
  await until('the service worker', () =>
    app.driver.evaluate('Boolean(navigator.serviceWorker.controller)'),
  );
  await app.site.stop();
  await app.open('#/settings', 'settings-form');
  await app.open('#/play/lines/zen', boardIs('paused'));
  await app.activate('button.primary');
  await app.waitFor(boardIs('playing'));
  await app.drop(1);
  assert.equal((await app.position()).pieces, 5);
  return 'resumed with the server stopped';
}

/** Every engine must end a replay as Node did when it recorded the game. */
async function watchReplay(app: App, name: string) {
  const recording = record(name, { seed: 11 });
  play(recording, '7 best '.repeat(150));
  playToEnd(recording, 'drop 20');
  await app.open(
    `#/replay?data=${await makeReplayData(labelled(name, recording))}`,
    'replay-viewer',
  );
  await app.focus('input[type="range"]');
  await app.driver.press('End');
  await app.waitFor(boardIs('over'));
  const { board, score, pieces } = await app.position();
  const [player] = recording.game.players;
  assert.deepEqual(
    { board, score, pieces },
    { board: rowsOf(player.field).join('\n'), score: player.score, pieces: player.pieces },
  );
  return `score ${score} from ${pieces} pieces`;
}

async function check(engine: string): Promise<void> {
  if (!Object.hasOwn(DRIVERS, engine))
    throw new Error(`The engines are ${Object.keys(DRIVERS).join(', ')}.`);
  const app = new App(await DRIVERS[engine](), new Site());
  const picture = async (name: string) =>
    writeFile(join(PICTURES, `${engine}-${name}.png`), await app.driver.screenshot());
  const checks = {
    'plays and resumes Lines': () => playAndResume(app, 'lines', picture),
    'plays and resumes Chains': () => playAndResume(app, 'chains', picture),
    'is left in mid-play': () => leaveInPlay(app),
    'offers to continue': async () => {
      await app.open('#/', 'a.continue');
      await picture('home');
      return 'on home';
    },
    'replays Lines': () => watchReplay(app, 'lines/marathon'),
    'replays Chains': () => watchReplay(app, 'chains/endless'),
    'migrates a released store': () => migrate(app),
    'goes offline': () => playOffline(app),
  };
  console.log(app.driver.version);
  try {
    await app.site.start();
    for (const [name, run] of Object.entries(checks)) {
      try {
        const found = await run();
        assert.equal(await app.has('[role="alert"]'), false, 'A warning is showing.');
        console.log(`  ok    ${name}: ${found}`);
      } catch (error) {
        process.exitCode = 1;
        console.log(`  FAIL  ${name}: ${error.message}`);
        await picture(`failed-${name.replaceAll(' ', '-')}`);
      }
    }
  } finally {
    await Promise.all([app.driver.close(), app.site.stop()]);
  }
}

await mkdir(PICTURES, { recursive: true });
const named = process.argv.slice(2);
for (const engine of named.length > 0 ? named : Object.keys(DRIVERS)) {
  await check(engine).catch((error) => {
    process.exitCode = 1;
    console.error(`${engine} could not be checked: ${error.message}`);
    console.error('On Debian: sudo apt-get install chromium firefox-esr webkit2gtk-driver xvfb');
  });
}
console.log('Screenshots are in test-results/browsers.');
