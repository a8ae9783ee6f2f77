// Two devices play a match, each with one seat of its own. Their logs reach each other late.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { think } from '../../src/bots/think.ts';
import { outcomeOf, startGame } from '../../src/engine/game.ts';
import { Log } from '../../src/engine/history/log.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { playOut } from '../../src/engine/history/replay.ts';
import { rivalOf } from '../../src/engine/match/match.ts';
import { draw, makeRandom } from '../../src/engine/random.ts';
import { GAME_NAMES } from '../../src/engine/setup.ts';
import { makeReplayData, parseReplayData } from '../../src/formats/links/shared-replay.ts';
import { BotSource } from '../../src/runtime/bot-source.ts';
import { GameRunner } from '../../src/runtime/game-runner.ts';
import { LogSource } from '../../src/runtime/log-source.ts';
import { labelled, setupOf } from '../unit/play.ts';

const FRAME_MS = 16;
const PACKET_GAP_MS = 160;
const GIVE_UP_MS = 30 * 60_000;

/** A script: it makes the bot's moves for a while, and then drops every piece where it appears. */
function scripted(pieces, ticksAPiece) {
  const level = { budget: { fields: 300, depth: 2 }, thinkTicks: ticksAPiece, actionTicks: 2 };
  const bot = new BotSource(level, (situation, budget, answer) => answer(think(situation, budget)));
  return {
    play(runner, seat) {
      const { players, match } = runner.game;
      if (players[seat].pieces < pieces * (match.round + 1)) bot.play(runner, seat);
      else if (players[seat].tick % 9 === 0) runner.act(seat, 'drop');
    },
  };
}

function device(setup, seat, script) {
  const runner = new GameRunner();
  const rival = new LogSource(new Log());
  let corrections = -1;
  runner.subscribe({ jump: () => corrections++ });
  runner.load(new Recording(startGame(setup)));
  runner.attach(seat, script);
  runner.attach(rivalOf(seat), rival);
  runner.start(0);
  return {
    runner,
    corrections: () => corrections,
    send: () => ({
      bytes: runner.recording.logs[seat].bytes(),
      ticks: runner.game.players[seat].tick,
    }),
    hear({ bytes, ticks }) {
      if (bytes.length > rival.log.end.length) rival.log = new Log(bytes);
      rival.ticks = Math.max(rival.ticks, ticks);
    },
  };
}

/** Packets take up to `delayMs`, so they overtake each other, and one in ten is lost. */
function playMatch(setup, delayMs) {
  const random = makeRandom(setup.seed, 7);
  const devices = [0, 1].map((seat) =>
    device(setup, seat, scripted(25 + draw(random, 30), 6 + draw(random, 12))),
  );
  let inFlight = [];
  for (let time = 0; devices.some(({ runner }) => runner.status !== 'over'); time += FRAME_MS) {
    assert.ok(time < GIVE_UP_MS, 'the match never ended');
    for (const { to, packet } of inFlight.filter(({ at }) => at <= time)) devices[to].hear(packet);
    inFlight = inFlight.filter(({ at }) => at > time);
    devices.forEach(({ runner, send }, seat) => {
      runner.advanceTo(time);
      if (time % PACKET_GAP_MS !== 0 || draw(random, 10) === 0) return;
      inFlight.push({ to: rivalOf(seat), packet: send(), at: time + draw(random, delayMs) });
    });
  }
  return devices;
}

const bytesOf = ({ logs }) => logs.map((log) => [...log.bytes()]);

describe('a match whose logs reach each other late', () => {
  it('runs where there is no DOM', () => assert.equal(typeof document, 'undefined'));

  for (const mine of GAME_NAMES) {
    for (const rival of GAME_NAMES) {
      it(`ends the same on both sides and in its replay: ${mine} against ${rival}`, async () => {
        let [receipts, corrections] = [0, 0];
        for (const [seed, delayMs] of [100, 600, 1500, 4000].entries()) {
          const name = `${mine}/versus`;
          const [one, other] = playMatch(setupOf(name, { rival, seed }), delayMs);
          const { recording, game } = one.runner;
          assert.deepEqual(other.runner.game, game);
          assert.deepEqual(bytesOf(other.runner.recording), bytesOf(recording));
          assert.deepEqual([0, 1].map((seat) => outcomeOf(game, seat)).sort(), [
            'finished',
            'lost',
          ]);
          const link = await makeReplayData(labelled(name, recording, { rival }));
          assert.deepEqual(playOut(await parseReplayData(link)), game);

          const entries = recording.logs.flatMap((log) => [...log.entries()]);
          receipts += entries.filter(({ kind }) => kind === 'receive').length;
          corrections += one.corrections() + other.corrections();
        }
        assert.ok(receipts > 20, `only ${receipts} attacks arrived`);
        assert.ok(corrections > 0, 'no seat ever played on past the end of a round');
      });
    }
  }
});
