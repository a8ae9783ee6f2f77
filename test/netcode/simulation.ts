// One whole match between two simulated devices, over a bad network and with things going wrong.
import assert from 'node:assert/strict';
import { HANDICAP } from '../../src/catalogue/shared-options.ts';
import { isOver } from '../../src/engine/game.ts';
import { playOut } from '../../src/engine/history/replay.ts';
import { GAME_NAMES } from '../../src/engine/setup.ts';
import { makeStoredReplay, parseStoredReplay } from '../../src/formats/stored/replay.ts';
import { resultOfMatch } from '../../src/online/result.ts';
import { roomOfGuest, roomOfHost } from '../../src/online/new-room.ts';
import { Spectator } from '../../src/online/spectator.ts';
import { Device, scripted } from './device.ts';
import { Network } from './network.ts';

export const FRAME_MS = 16;
const GIVE_UP_MS = 30 * 60_000;
const SITE = 'http://127.0.0.1/';
const RELAY = 'ws://127.0.0.1/mqtt';
const DELAYS_MS = [40, 200, 600, 1500];
const MISHAPS = ['freeze', 'reload', 'hide', 'pause', 'disconnect'];

/** A new room, as the host's device and the guest's have it. */
export function newRooms(choices) {
  const host = roomOfHost({ relay: RELAY, shared: { site: SITE, relay: RELAY } }, choices);
  const { watchKey, seatKey } = host;
  return [host, roomOfGuest({ relay: RELAY, watchKey, seatKey }, SITE)];
}

/** Neighbouring seeds go through every pairing, rule set and delay. */
function conditionsOf(seed) {
  const digit = (place, values) => values[Math.floor(seed / place) % values.length];
  return {
    games: [digit(1, GAME_NAMES), digit(2, GAME_NAMES)],
    rules: digit(4, [0, 1]),
    mostMs: digit(8, DELAYS_MS),
  };
}

/** Starts something going wrong, and gives what puts it right. */
function befall(device, mishap) {
  const { port, match } = device;
  const set = (target, name, value) => {
    if (target) target[name] = value;
    return () => target && (target[name] = !value);
  };
  if (mishap === 'hide') return set(device, 'isHidden', true);
  if (mishap === 'pause') return set(match, 'isPaused', true);
  if (mishap === 'disconnect') return set(port, 'isConnected', false);
  port.isFrozen = true;
  return mishap === 'reload' ? () => device.reload() : () => (port.isFrozen = false);
}

const bytesOf = ({ logs }) => logs.map((log) => [...log.bytes()]);

/** Throws unless both players, a late spectator and the stored replay agree. Gives some counts. */
function simulateMatch(seed) {
  const { games, rules, mostMs } = conditionsOf(seed);
  const network = new Network(seed, { mostMs, lossPercent: 10, doublePercent: 5 });
  if (network.chance(50)) network.leastMs = Math.floor(mostMs * 0.8);
  const handicap = () => HANDICAP.values[network.chance(70) ? 0 : network.between(1, 3)];
  const options = {
    rules,
    to: network.between(1, 3),
    handicap1: handicap(),
    handicap2: handicap(),
  };
  const rooms = newRooms({ games, options });
  const devices = rooms.map((room) => {
    const [pieces, pace] = [network.between(25, 55), network.between(6, 18)];
    const device = new Device(network, room, { hands: () => scripted(pieces, pace), seed });
    device.writeMs = network.between(0, 60);
    return device;
  });
  const counts = { ...Object.fromEntries(MISHAPS.map((name) => [name, 0])), takenBack: 0 };
  const troubles = devices.map(() => ({ at: network.between(0, 30_000), mend: null }));
  const watchesFrom = network.between(5000, 60_000);
  let spectator;
  let lastGames = [];

  const hasEnded = (match) => Boolean(match) && isOver(match.recording.game);
  while (![...devices, spectator].every((each) => hasEnded(each?.match))) {
    assert.ok(network.time < GIVE_UP_MS, 'The match never ended.');
    network.advance(FRAME_MS);
    devices.forEach((device, seat) => {
      const trouble = troubles[seat];
      if (network.time >= trouble.at && trouble.mend) {
        trouble.mend();
        troubles[seat] = { at: network.time + network.between(0, 60_000), mend: null };
      } else if (network.time >= trouble.at) {
        const mishap = MISHAPS[network.between(0, MISHAPS.length - 1)];
        counts[mishap]++;
        troubles[seat] = {
          at: network.time + network.between(100, 10_000),
          mend: befall(device, mishap),
        };
      }
      if (!device.match) device.room.setReady(true);
      device.frame();
      assert.equal(device.match?.stop ?? null, null);
      const { match } = device;
      if (
        match &&
        lastGames[seat]?.match === match &&
        lastGames[seat].game !== match.recording.game
      )
        counts.takenBack++;
    });
    lastGames = devices.map(({ match }) => ({ match, game: match?.recording.game }));
    if (network.time >= watchesFrom)
      spectator ??= new Spectator(rooms[0].watchKey, 1, network.connect(), network.now);
    spectator?.match?.runner.advanceTo(network.time);
    spectator?.update();
  }

  const { recording } = devices[0].match;
  // Through JSON, since a game that has been stored has undefined fields where the other has none.
  const plain = (game) => JSON.parse(JSON.stringify(game));
  for (const { match } of [devices[1], spectator]) {
    assert.deepEqual(plain(match.recording.game), plain(recording.game));
    assert.deepEqual(bytesOf(match.recording), bytesOf(recording));
  }
  const outcomes = devices.map(({ match, seat }) => {
    const { record, logs } = resultOfMatch('room', match.saved, seat, ['', ''], 1);
    const replay = parseStoredReplay(makeStoredReplay({ ...record, logs }));
    assert.deepEqual(plain(playOut(replay)), plain(recording.game));
    return record.outcome;
  });
  assert.deepEqual(outcomes.toSorted(), ['finished', 'lost']);
  const entries = recording.logs.flatMap((log) => [...log.entries()]);
  return {
    ...counts,
    rounds: recording.game.match.round + 1,
    receipts: entries.filter(({ kind }) => kind === 'receive').length,
    packets: network.sent.length,
    seconds: Math.round(network.time / 1000),
  };
}

/** The sums of the counts of so many matches. An error names the seed that failed. */
export function simulateMatches(firstSeed, count, onEach = undefined) {
  const totals = {};
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    try {
      for (const [name, figure] of Object.entries(simulateMatch(seed)))
        totals[name] = (totals[name] ?? 0) + figure;
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    }
    onEach?.(seed - firstSeed + 1);
  }
  return totals;
}
