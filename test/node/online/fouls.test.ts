import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Log } from '../../../src/engine/history/log.ts';
import { makeBase64 } from '../../../src/formats/base64.ts';
import { makeSlice } from '../../../src/formats/online/slices.ts';
import { scripted } from '../../netcode/device.ts';
import { filedBy, match, resultOf, steady, untilFiled } from '../../netcode/scenes.ts';

/** Stops the device's own play, and has it send these entries next, all at its present tick. */
function forge(device, steps, change = (slice) => slice) {
  const { seat, wells, head } = device.match;
  const log = new Log(wells.recording.logs[seat].bytes());
  const { tick } = device.player;
  for (const step of steps) log.append({ tick, ...step });
  device.isFrozen = true;
  const slice = makeSlice(seat, change({ from: 0, bytes: log.bytes(), ticks: tick }));
  device.send({ type: 'moves', match: head.number, turn: 0, slice });
}

const times = (count, ...kinds) =>
  Array.from({ length: count }, () => kinds.map((kind) => ({ kind }))).flat();

/** Drops pieces at the left, the right and the middle in turn, so that the well takes many. */
function spray({ match: { wells, seat } }) {
  const { recording } = wells;
  for (let piece = 0; piece < 26; piece++) {
    while (piece % 3 < 2 && recording.act(seat, piece % 3 ? 'right' : 'left'));
    recording.act(seat, 'drop');
  }
}

const FORGERIES = {
  'moves through a wall': ['impossible move', (device) => forge(device, times(12, 'left'))],
  'receives an attack that nobody made': [
    'impossible move',
    (device) => forge(device, [{ kind: 'receive', value: 0 }]),
  ],
  'picks a target for itself': [
    'impossible move',
    (device) => forge(device, [{ kind: 'target', value: 0 }]),
  ],
  'stops its own well': [
    'impossible move',
    (device) => forge(device, [{ kind: 'presence', value: 1 }]),
  ],
  'changes a move that it has sent': [
    'rewritten log',
    (device) =>
      forge(device, [], (slice) => ({ ...slice, bytes: slice.bytes.with(0, slice.bytes[0] ^ 1) })),
  ],
  'skips a part of its log': [
    'rewritten log',
    (device) => forge(device, [], (slice) => ({ ...slice, from: 5000 })),
  ],
  'sends half an entry': [
    'broken log',
    (device) =>
      forge(device, [], (slice) => ({ ...slice, bytes: Uint8Array.of(...slice.bytes, 0xf0) })),
  ],
  'jumps ahead of the clock': [
    'fast clock',
    (device) => forge(device, [], (slice) => ({ ...slice, ticks: slice.ticks + 90 })),
  ],
  'floods its log': ['too many moves', (device) => forge(device, times(4000, 'left', 'right'))],
  'places 26 pieces at once': ['too many pieces', spray],
  'runs its clock half again as fast': [
    'fast clock',
    (device) => {
      const began = device.world.network.time;
      device.hands = undefined;
      device.tamper = (text) => {
        const request = JSON.parse(text);
        if (request.type !== 'moves') return text;
        const gained = Math.floor(((device.world.network.time - began) * 30) / 1000);
        return JSON.stringify({
          ...request,
          slice: [1, request.slice[1], '', request.slice[3] + gained],
        });
      };
    },
  ],
};

describe('the referee', () => {
  for (const [deed, [foul, commit]] of Object.entries(FORGERIES)) {
    it(`refuses a client that ${deed}, and the others play on`, async () => {
      const { world, players } = await match([steady, steady, steady]);
      const [host, cheat, third] = players;
      commit(cheat);
      await world.until(() => host.match.state.seats[1].isGone, 10_000);
      const { tick } = host.player;
      await world.run(3000);
      expect([world.fouls, third.match.state.seats[1].exit, resultOf(host)]).to.eql([
        [foul],
        'refused',
        null,
      ]);
      expect(host.player.tick - tick).to.be.closeTo(180, 5);
      expect(third.match.knockedOut).to.eql([1]);
    });
  }

  for (const rate of [0.5, 0.8]) {
    it(`refuses a client whose clock runs at ${rate} of the rate, so that it cannot hold a duel up for ever`, async () => {
      const { world, players } = await match([steady, steady]);
      const [, cheat] = players;
      cheat.rate = rate;
      await untilFiled(world, players);
      expect([world.fouls, players.map((each) => filedBy(each))]).to.eql([
        ['slow clock'],
        ['1 finished', '2 lost refused'],
      ]);
    });
  }

  it('refuses a client that leaves an attack unreceived', async () => {
    const { world, players } = await match([() => scripted(Infinity, 4), steady]);
    players[1].match.wells.recording.nextSender = () => undefined;
    await untilFiled(world, players);
    expect([world.fouls, filedBy(players[1])]).to.eql([['ignored attack'], '2 lost refused']);
  });

  it('lets nobody move another’s seat', async () => {
    const { world, players } = await match([steady, steady]);
    const outsiders = [await world.join(), world.watch()];
    await world.run(500);
    for (const device of outsiders) {
      device.send({ type: 'moves', match: 1, turn: 0, slice: [0, 5000, '', 99_999] });
      for (const type of ['resign', 'claim']) device.send({ type, match: 1 });
      device.send({ type: 'presence', match: 1, presence: 'paused' });
    }
    await world.run(1000);
    expect([world.fouls, players[0].match.state.hold, resultOf(players[0])]).to.eql([
      [],
      null,
      null,
    ]);
  });

  it('closes a connection that sends nonsense, and harms nobody else', async () => {
    const { world, players } = await match([steady, steady]);
    const types = ['moves', 'follow', 'change', 'choose', 'aim', 'addBot', 'join', 'say'];
    const nonsense = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.json(),
      fc
        .record({
          type: fc.constantFrom(...types),
          match: fc.jsonValue(),
          terms: fc.constant({ to: 4 }),
        })
        .map(JSON.stringify),
    );
    for (const text of fc.sample(nonsense, { seed: 3, numRuns: 40 })) {
      const vandal = await world.join();
      vandal.link.send(text);
      await world.until(() => vandal.client.refusal, 1000);
      expect(vandal.client.refusal, text).to.equal('badMessage');
      world.devices.pop();
    }
    expect(players.map(({ match: { runner } }) => runner.status)).to.eql(['playing', 'playing']);
  });

  it('refuses random bytes in a log', async () => {
    for (const bytes of fc.sample(fc.uint8Array({ minLength: 40, maxLength: 200 }), {
      seed: 5,
      numRuns: 8,
    })) {
      const { world, players } = await match([steady, steady]);
      const [, cheat] = players;
      cheat.isFrozen = true;
      await world.run(500);
      const { log, ticks } = players[0].match.wells.copies[1];
      cheat.send({
        type: 'moves',
        match: 1,
        turn: 0,
        slice: [1, log.end.length, makeBase64(bytes), ticks + 60],
      });
      await untilFiled(world, [players[0]]);
      expect([world.fouls.length, filedBy(players[0])]).to.eql([1, '1 finished']);
    }
  });
});
