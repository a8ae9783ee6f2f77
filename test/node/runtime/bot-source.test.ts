import { describe, it } from 'node:test';
import { expect } from 'chai';
import { situationOf } from '../../../src/bots/situation.ts';
import { think } from '../../../src/bots/think.ts';
import { act, outcomeOf, tick, ticksOf, viewOf } from '../../../src/engine/game.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { TICK_MS } from '../../../src/engine/time.ts';
import { BotSource } from '../../../src/runtime/bot-source.ts';
import { GameRunner } from '../../../src/runtime/game-runner.ts';
import { expectStack, play, record, start } from '../../support/play.ts';

const PACE = { budget: { fields: 200, depth: 2 }, thinkTicks: 10, actionTicks: 5 };
const atOnce = (situation, budget, answer) => answer(think(situation, budget));
const match = (game, rival) => start(`${game}/versus`, { rival, seed: 3 });
const flatI = (x, y) => ({
  placement: {
    hold: false,
    spin: 'none',
    blocks: [0, 1, 2, 3].map((i) => ({ x: x + i, y, kind: 'I' })),
  },
});

function drive(game, bot, ticks) {
  const made = [];
  for (let i = 0; i < ticks && game.players[0].pieces === 0; i++) {
    const action = bot.next(game, 0);
    if (action && act(game, 0, action)) made.push(`${ticksOf(game)} ${action}`);
    tick(game);
  }
  return made;
}

describe('BotSource', () => {
  it('thinks, and then acts at its pace', () => {
    const bot = new BotSource(PACE, (_situation, _budget, answer) => answer([flatI(1, 0)]));
    expect(drive(start('lines/zen', { queue: 'I' }), bot, 99)).to.eql([
      '10 left',
      '15 left',
      '20 drop',
    ]);
  });

  it('goes for the next best placement when the best is out of reach', () => {
    const game = start('lines/zen', { rows: 'XXXXX..... ....X.....', queue: 'I' });
    drive(
      game,
      new BotSource(PACE, (_situation, _budget, answer) => answer([flatI(0, 0), flatI(6, 0)])),
      99,
    );
    expectStack(game, 'XXXXX..... ....X.IIII');
  });

  it('has the game wait for its answer, and holds the rival up once that takes long', () => {
    const [runner, answers] = [new GameRunner(), []];
    runner.attach(1, new BotSource(PACE, (_situation, _budget, answer) => answers.push(answer)));
    runner.load(new Recording(match('lines', 'lines')));
    runner.start(0);
    let time = 0;
    const pass = (ms) => {
      for (const end = time + ms; time < end;) runner.advanceTo((time += 20));
      return [ticksOf(runner.game), runner.isHeldUp, runner.act(0, 'cw')];
    };
    const [waitingAt, ...briefly] = pass(500);
    expect(briefly).to.eql([false, true]);
    expect(pass(60_000)).to.eql([waitingAt, true, false]);
    answers[0]([flatI(0, 0)]);
    const [goingOnAt, ...afterwards] = pass(100);
    expect(goingOnAt - waitingAt).to.be.within(5, 8);
    expect(afterwards).to.eql([false, true]);
  });

  it('goes on thinking after a pause, and does not start again', () => {
    const runner = new GameRunner();
    let questions = 0;
    const ask = (_situation, _budget, answer) => (questions++, answer([flatI(1, 0)]));
    runner.attach(0, new BotSource(PACE, ask));
    runner.load(record('lines/zen', { queue: 'I' }));
    for (let time = 0; ticksOf(runner.game) < 12; time += 1000) {
      runner.start(time);
      runner.advanceTo(time + 3.5 * TICK_MS);
      runner.pause();
    }
    const [{ tick, kind }] = runner.recording.logs[0].entries();
    expect([questions, tick, kind]).to.eql([1, 10, 'left']);
  });

  for (const pairing of ['lines lines', 'lines chains', 'chains lines', 'chains chains']) {
    it(`beats a player who does nothing at ${pairing}, and the match replays`, () => {
      const recording = new Recording(match(...pairing.split(' ')));
      const bot = new BotSource(PACE, atOnce);
      while (!outcomeOf(recording.game, 0)) {
        const action = bot.next(recording.game, 1);
        if (action) recording.act(1, action);
        recording.tick();
      }
      expect(recording.game.match.wins).to.eql([0, 2]);
      expect(playOut(recording.replay)).to.eql(recording.game);
    });
  }
});

describe('situationOf', () => {
  it('shows the piece and its previews, and nothing of what comes after them', () => {
    const game = start('lines/marathon');
    const seen = situationOf(game, 0);
    expect(seen.pieces)
      .to.eql([viewOf(game, 0).piece[0].kind, ...viewOf(game, 0).queue])
      .and.have.length(6);
    game.players[0].queue.fill('O', 5);
    game.players[0].pieceRandom.state++;
    expect({ ...situationOf(game, 0), bag: seen.bag }).to.eql(seen);
    // Anyone can count which piece of the first seven is still to come.
    expect([...seen.pieces, ...seen.bag].sort().join('')).to.equal('IJLOSTZ');
  });

  it('counts all that a chain under way will send', () => {
    const recording = new Recording(match('chains', 'chains'));
    const { game } = recording;
    const [player] = game.players;
    player.field = ['GR....', 'GR....', 'RR....', 'GG....', ...player.field.slice(4)];
    Object.assign(player.piece, { colours: 'YB', x: 5 });
    play(recording, 'drop 17');
    const seen = situationOf(game, 1).match;
    expect(seen.incoming).to.equal(5);
    play(recording, `${seen.ticksUntilIncoming}`);
    expect(game.match.garbage[1].incoming).to.eql([
      { amount: 5, readyAt: ticksOf(game), hole: null },
    ]);
  });

  it('counts an attack against the rival before it has left', () => {
    const game = match('lines', 'lines');
    Object.assign(game.match.garbage[0], { outgoing: 5 });
    Object.assign(game.match.garbage[1], { outgoing: 2 });
    const { incoming, rival } = situationOf(game, 0).match;
    expect([incoming, rival.incoming]).to.eql([0, 3]);
  });

  it('shows what waits in practice under pressure, and no rival', () => {
    const game = start('chains/zen', { attacks: 30, burst: 4 });
    expect(situationOf(game, 0).match).to.equal(null);
    for (let waited = 0; waited < 3600 && !situationOf(game, 0).match; waited++) play(game, '1');
    const { incoming, target, rival } = situationOf(game, 0).match;
    expect(incoming).to.be.above(0);
    expect([target, rival.isAbsent]).to.eql([70, true]);
  });
});
