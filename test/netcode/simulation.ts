// One whole match between simulated devices, over a bad network and with things going wrong.
import assert from 'node:assert/strict';
import { transcriptOf } from '../../server/referee/live-match.ts';
import { HANDICAP } from '../../src/catalogue/shared-options.ts';
import { isOver } from '../../src/engine/game.ts';
import { logUntil } from '../../src/engine/history/log-slice.ts';
import { playOut } from '../../src/engine/history/replay.ts';
import { AIMS } from '../../src/engine/match/aim.ts';
import { placesOf } from '../../src/engine/match/places.ts';
import { GAME_NAMES } from '../../src/engine/setup.ts';
import { makeStoredReplay, parseStoredReplay } from '../../src/formats/stored/replay.ts';
import { scripted } from './device.ts';
import { World } from './world.ts';

const GIVE_UP_MS = 30 * 60_000;
const BORED_MS = 5 * 60_000;
const DELAYS_MS = [20, 100, 300, 700];
const MISHAPS = ['freeze', 'reload', 'hide', 'pause', 'cut', 'disconnect'];

/** Starts something going wrong, and gives what puts it right. */
function befall(device, mishap) {
  const { link, match, client } = device;
  const set = (target, name) => {
    if (target) target[name] = true;
    return () => target && (target[name] = false);
  };
  if (mishap === 'pause') return set(match, 'isPaused');
  if (mishap === 'freeze') return set(device, 'isFrozen');
  if (mishap === 'hide') {
    client.setHidden(true);
    return () => client.setHidden(false);
  }
  if (mishap === 'reload') {
    device.close();
    return () => device.reload();
  }
  const mends = [set(device, 'isOffline'), mishap === 'cut' && set(link, 'isCut')];
  if (mishap === 'disconnect') link.reset();
  return () => mends.forEach((mend) => mend && mend());
}

/** Things go wrong for one party now and then, one at a time. */
function troubles(network, gapMs, begin) {
  let [at, mend] = [network.time + network.between(0, gapMs), null];
  return () => {
    if (network.time < at) return;
    mend = mend ? void mend() : begin();
    // A few absences are long enough to put a seat out.
    const lasts = network.chance(5) ? network.between(15_000, 30_000) : network.between(100, 6000);
    at = network.time + (mend ? lasts : network.between(0, gapMs));
  };
}

async function gather(seed) {
  // A match costs the square of its seats, so only one in five has more than four.
  const seats = seed % 5 === 4 ? 5 + (Math.floor(seed / 5) % 12) : [2, 3, 2, 4][seed % 5];
  const mostMs = DELAYS_MS[seed % DELAYS_MS.length];
  const world = await World.make({
    seed,
    delays: { leastMs: seed % 3 ? 0 : 0.8 * mostMs, mostMs },
  });
  const { network } = world;
  const terms = {
    way: seed % 7 === 0 ? 'race' : 'battle',
    race: network.pick(['sprint', 'dig', 'rush']),
    rules: network.between(0, 1),
    to: network.pick(seats > 4 ? [1] : [1, 2]),
  };
  const bots = network.chance(25) ? network.between(1, Math.min(2, seats - 1)) : 0;
  for (let people = 0; people < seats - bots; people++) {
    const [pieces, pace] = [network.between(15, 70), network.between(6, 18)];
    const handicap = network.chance(70) ? 100 : network.pick(HANDICAP.values);
    const choices = { game: network.pick(GAME_NAMES), handicap };
    await world.join({ terms, choices, hands: () => scripted(pieces, pace) });
  }
  for (let count = 0; count < bots; count++)
    world.devices[0].send({ type: 'addBot', game: network.pick(GAME_NAMES), level: 4 });
  await world.run(3 * mostMs);
  await world.start();
  return { world, seats };
}

/**
 * Through JSON, since a game may have undefined fields where another has none. Attacks that were never
 * received lie in the order in which each device came to them, which has no effect.
 */
const plain = (game) =>
  JSON.parse(JSON.stringify(game), (key, value) =>
    key === 'inFlight' ? value.toSorted((a, b) => a.from - b.from) : value,
  );
const bytesOf = (logs) => logs.map((log) => [...log.bytes()]);

function checkAgreement(stored, players, watcher) {
  const { result } = stored.parts[0].checkpoint;
  const { copies } = transcriptOf(stored);
  const logs = copies.map(({ log }) => logUntil(log, result.ticks));
  const game = playOut({ setup: stored.head.setup, logs, ticks: result.ticks });
  const hasExits = stored.parts[0].checkpoint.seats.some(({ exit }) => exit);
  if (isOver(game) && result.places && (game.match || !hasExits))
    assert.deepEqual(placesOf(game), result.places);
  for (const { match } of [...players, watcher]) {
    assert.deepEqual(match.state.result, result);
    assert.deepEqual(
      bytesOf(match.wells.copies.map(({ log }) => log)),
      bytesOf(copies.map(({ log }) => log)),
    );
    // The wells on the screen, and not only the logs behind them.
    if (isOver(game)) assert.deepEqual(plain(match.runner.game), plain(game));
  }
  for (const { records, match } of players) {
    assert.equal(records.has(1), result.places !== null);
    if (!result.places) continue;
    const { record, replay } = records.get(1);
    assert.equal(record.variant.entrants[match.seat].place, result.places[match.seat]);
    const filed = parseStoredReplay(makeStoredReplay({ ...record, ...replay }));
    assert.deepEqual(plain(playOut(filed)), plain(game));
  }
  return { game, logs };
}

/** Throws unless every player, a late watcher and the stored replay agree. Gives some counts. */
async function simulateMatch(seed) {
  const { world, seats } = await gather(seed);
  const { network } = world;
  const players = [...world.devices];
  const counts = Object.fromEntries([...MISHAPS, 'kills'].map((name) => [name, 0]));
  world.server.writeMs = network.between(0, 60);
  const parties = players.map((device) =>
    troubles(network, 15_000 * seats, () => {
      const mishap = network.pick(MISHAPS);
      counts[mishap]++;
      return befall(device, mishap);
    }),
  );
  parties.push(
    troubles(network, 60_000, () => {
      counts.kills++;
      world.killServer();
      return () => world.startServer();
    }),
  );
  const watchesFrom = network.time + network.between(5000, 60_000);
  let watcher;

  const hasEnded = (device) => device?.match?.state.result && device.match.delay === null;
  await world.until(() => {
    for (const step of parties) step();
    if (network.time >= watchesFrom) watcher ??= world.watch();
    const aimer = network.chance(1) && network.pick(players);
    if (aimer?.match && !aimer.isClosed)
      aimer.match.aimAt(network.pick([...AIMS, network.between(0, seats - 1)]));
    // Two bots that hardly think can fight on for a very long time.
    if (network.time > BORED_MS && network.time % 10_000 === 0)
      players.forEach((each) => each.send({ type: 'finish' }));
    assert.deepEqual(world.fouls, []);
    return world.server && [...players, watcher].every(hasEnded);
  }, GIVE_UP_MS);

  const stored = await world.stored(1);
  assert.equal(stored.head.members.length, seats);
  const { game, logs } = checkAgreement(stored, players, watcher);
  await world.db.destroy();
  const kinds = logs.flatMap((log) => [...log.entries()].map(({ kind }) => kind));
  return {
    ...counts,
    seats,
    playedOut: Number(isOver(game)),
    attacks: kinds.filter((kind) => kind === 'receive').length,
    putOut: stored.parts[0].checkpoint.seats.filter(({ exit }) => exit).length,
    seconds: Math.round(network.time / 1000),
  };
}

/** The sums of the counts of so many matches. An error names the seed that failed. */
export async function simulateMatches(firstSeed, count, onEach = undefined) {
  const totals = {};
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    try {
      for (const [name, figure] of Object.entries(await simulateMatch(seed)))
        totals[name] = (totals[name] ?? 0) + figure;
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    }
    onEach?.(seed - firstSeed + 1);
  }
  return totals;
}
