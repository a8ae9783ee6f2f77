import { expect } from 'chai';
import { act, startGame, tick, viewOf } from '../../../src/engine/game.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { BotSource } from '../../../src/runtime/bot-source.ts';
import { situationOf } from '../../../src/bots/situation.ts';
import { think } from '../../../src/bots/think.ts';
import { expectStack, play, start } from '../play.ts';

const PACE = { budget: { fields: 200, depth: 2 }, thinkTicks: 10, actionTicks: 5 };
const atOnce = (situation, budget, answer) => answer(think(situation, budget));
const match = (game, theirs) =>
  startGame({ game, mode: 'versus', options: {}, seed: 3, rival: { game: theirs, level: 1 } });
const flatI = (x, y) => ({
  placement: {
    hold: false,
    spin: 'none',
    blocks: [0, 1, 2, 3].map((i) => ({ x: x + i, y, kind: 'I' })),
  },
});

function drive(game, driver, ticks) {
  const made = [];
  for (let i = 0; i < ticks && game.players[0].pieces === 0; i++) {
    const action = driver.next(game);
    if (action && act(game, 0, action)) made.push(`${game.tick} ${action}`);
    tick(game);
  }
  return made;
}

describe('BotSource', () => {
  it('thinks, and then acts at its pace', () => {
    const driver = new BotSource(0, PACE, (_situation, _budget, answer) => answer([flatI(1, 0)]));
    expect(drive(start('lines/zen', { queue: 'I' }), driver, 99)).to.eql([
      '10 left',
      '15 left',
      '20 drop',
    ]);
  });

  it('goes for the next best placement when the best is out of reach', () => {
    const game = start('lines/zen', { rows: 'XXXXX..... ....X.....', queue: 'I' });
    drive(
      game,
      new BotSource(0, PACE, (_situation, _budget, answer) => answer([flatI(0, 0), flatI(6, 0)])),
      99,
    );
    expectStack(game, 'XXXXX..... ....X.IIII');
  });

  it('lets the game go on while no answer comes, and ignores one that comes too late', () => {
    const game = start('lines/marathon', { queue: 'I I', level: 15 });
    const answers = [];
    const driver = new BotSource(0, PACE, (_situation, _budget, answer) => answers.push(answer));
    expect(drive(game, driver, 200)).to.eql([]);
    expect(game.players[0].pieces).to.equal(1);
    driver.next(game);
    answers[0]([flatI(0, 1)]);
    play(game, '11');
    expect(driver.next(game)).to.equal(null);
  });

  for (const pairing of ['lines lines', 'lines chains', 'chains lines', 'chains chains']) {
    it(`beats a player who does nothing at ${pairing}, and the match replays`, () => {
      const recording = new Recording(match(...pairing.split(' ')));
      const driver = new BotSource(1, PACE, atOnce);
      while (!recording.game.outcome) {
        const action = driver.next(recording.game);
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
    const seen = situationOf(game);
    expect(seen.pieces)
      .to.eql([viewOf(game).piece[0].kind, ...viewOf(game).queue])
      .and.have.length(6);
    game.players[0].queue.fill('O', 5);
    game.players[0].pieceRandom.state++;
    expect(situationOf(game)).to.eql(seen);
  });

  it('counts all that a chain under way will send', () => {
    const game = match('chains', 'chains');
    const [player] = game.players;
    player.field = ['GR....', 'GR....', 'RR....', 'GG....', ...player.field.slice(4)];
    Object.assign(player.piece, { colours: 'YB', x: 5 });
    play(game, 'drop 17');
    const seen = situationOf(game, 1).match;
    expect(seen.incoming).to.equal(5);
    play(game, `${seen.ticksUntilIncoming}`);
    expect(game.match.sides[1].incoming).to.eql([
      { amount: 5, readyAt: game.match.clock, hole: null },
    ]);
  });
});
