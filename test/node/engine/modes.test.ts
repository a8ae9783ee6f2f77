import { describe, it } from 'node:test';
import { expect } from 'chai';
import { hasMode, listedModes, modeOf } from '../../../src/catalogue/catalogue.ts';
import { optionsFor } from '../../../src/catalogue/options.ts';
import { outcomeOf, remainingOf, ticksOf, viewOf } from '../../../src/engine/game.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { UndoHistory } from '../../../src/engine/history/undo.ts';
import { finished } from '../../support/finished.ts';
import { ofType, play, playerOf, playToEnd, record, start, words } from '../../support/play.ts';

function expectReplays(recording) {
  expect(playOut(recording.replay)).to.eql(recording.game);
}

describe('The modes', () => {
  it('are listed without the lab', () => {
    expect(listedModes('lines')).to.eql(
      words('marathon sprint ultra dig survival combo classic retro arcade zen custom'),
    );
    expect(listedModes('chains')).to.eql(words('endless rush blitz wide zen custom'));
    expect(['lab', 'sprint', 'constructor'].map((mode) => hasMode('chains', mode))).to.eql([
      true,
      false,
      false,
    ]);
  });

  it('keep the options that they have and that are in range', () => {
    const mode = modeOf({ game: 'chains', mode: 'endless' });
    expect(optionsFor(mode, { level: 15, colours: 6, endless: 1 })).to.eql({
      level: 15,
      colours: 4,
    });
    expect(optionsFor(mode, { level: 1.5, colours: 3 })).to.eql({ level: 1, colours: 3 });
  });
});

describe('A whole game of Lines', () => {
  it('ends marathon at 150 lines, with level 6 at 50 from a start at 5', () => {
    const recording = record('lines/marathon', { level: 5 });
    const player = playerOf(recording);
    while (!outcomeOf(recording.game, 0)) {
      expect(player.level).to.equal(Math.max(5, Math.floor(player.counts.lines / 10) + 1));
      play(recording, 'best');
    }
    expect(outcomeOf(recording.game, 0)).to.equal('finished');
    expect(player.counts.lines).to.be.within(150, 153);
    expectReplays(recording);
  });

  it('goes on with an endless marathon, where the level stops at 20', () => {
    const game = start('lines/marathon', { endless: 1 });
    playerOf(game).counts.lines = 145;
    play(game, 'best*190');
    expect(playerOf(game).counts.lines).to.be.above(210);
    expect(playerOf(game)).to.include({ level: 20, outcome: null });
  });

  it('holds play for a clear in marathon, and not in sprint, ultra or zen', () => {
    const waits = words('marathon sprint ultra zen').map((mode) => {
      const game = start(`lines/${mode}`, { queue: 'I', rows: 'XXX....XXX' });
      play(game, 'drop next');
      return ticksOf(game);
    });
    expect(waits).to.eql([18, 0, 0, 0]);
  });

  it('ends sprint at 40 lines, still at level 1', () => {
    const recording = record('lines/sprint');
    playToEnd(recording, '7 best');
    expect(playerOf(recording)).to.include({ outcome: 'finished', level: 1 });
    expect(playerOf(recording).counts.lines).to.be.within(40, 43);
    expectReplays(recording);
  });

  it('ends ultra after two minutes, still at level 1', () => {
    const recording = record('lines/ultra');
    playToEnd(recording, '110 best');
    expect(playerOf(recording)).to.include({ outcome: 'finished', tick: 7200 });
    expect(playerOf(recording).counts.lines).to.be.above(10);
    expect(playerOf(recording).level).to.equal(1);
    expectReplays(recording);
  });

  it('ends dig with the last of 18 garbage rows, shown 9 at a time', () => {
    const recording = record('lines/dig');
    let left = 18;
    while (!outcomeOf(recording.game, 0)) {
      const player = playerOf(recording);
      const holes = player.field.filter((row) => row.includes('X')).map((row) => row.indexOf('.'));
      expect(holes).to.have.length(Math.min(left, 9));
      expect(remainingOf(recording.game, 0)).to.equal(left);
      holes.forEach((hole, y) => expect(hole).not.to.equal(holes[y + 1]));
      for (const { blocks } of ofType(play(recording, '3 best'), 'clear')) {
        left -= blocks.filter(({ kind }) => kind === 'X').length / 9;
      }
    }
    expect([outcomeOf(recording.game, 0), left]).to.eql(['finished', 0]);
    expectReplays(recording);
  });

  it('raises the level of classic from its start, and ends only in a loss', () => {
    const recording = record('lines/classic', { level: 2 });
    const player = playerOf(recording);
    while (player.counts.lines < 40 && !player.outcome) {
      expect(player.level).to.equal(Math.max(2, Math.floor(player.counts.lines / 10)));
      play(recording, 'best');
    }
    playToEnd(recording, '60');
    expect(player).to.include({ outcome: 'lost', level: 4 });
    expectReplays(recording);
  });
});

describe('A whole game of Chains', () => {
  for (const [mode, width, height] of [
    ['endless', 6, 12],
    ['wide', 10, 20],
  ]) {
    it(`raises the level of ${mode} every 25 pairs up to 15, and ends only in a loss`, () => {
      const recording = record(`chains/${mode}`, { level: 13 });
      const levels = ['best*24', 'best', 'best*25', 'best*25'].map((script) => {
        play(recording, script);
        return playerOf(recording).level;
      });
      expect(levels).to.eql([13, 14, 15, 15]);
      expect(viewOf(recording.game, 0)).to.deep.include({
        height,
        fatal: { x: width / 2 - 1, y: height - 1 },
      });
      playToEnd(recording, '60');
      expect(outcomeOf(recording.game, 0)).to.equal('lost');
      expectReplays(recording);
    });
  }

  it('ends blitz after two minutes, still at level 1', () => {
    const recording = record('chains/blitz');
    while (ticksOf(recording.game) < 6900 && !outcomeOf(recording.game, 0))
      play(recording, '60 best');
    playToEnd(recording, '1');
    expect(playerOf(recording)).to.include({ outcome: 'finished', tick: 7200 });
    expect(playerOf(recording).level).to.equal(1);
    expectReplays(recording);
  });

  it('lets a chain under way at the end of blitz finish and score', () => {
    const game = start('chains/blitz', { queue: 'RG', rows: 'G..... RG.... RR.G.B' });
    playerOf(game).tick = 7199;
    play(game, 'sink drop 2');
    expect(outcomeOf(game, 0)).to.be.null;
    play(game, 'next');
    expect(playerOf(game)).to.include({ outcome: 'finished', score: 11 + 40 + 320 });
  });
});

describe('Zen', () => {
  for (const name of ['lines/zen', 'chains/zen']) {
    it(`neither lowers nor locks the piece in ${name}`, () => {
      const game = start(name);
      expect(play(game, '600')).to.eql([]);
      play(game, 'sink ' + 'cw 40 left sink right '.repeat(20));
      expect(playerOf(game).pieces).to.equal(0);
    });

    it(`plays on in ${name} once a loss is undone`, () => {
      const recording = record(name);
      playToEnd(recording, 'drop next');
      expect(outcomeOf(recording.game, 0)).to.equal('lost');
      const history = new UndoHistory(recording);
      for (let i = 0; i < 5; i++) finished(history.undo());
      play(recording, 'best*20');
      expect(outcomeOf(recording.game, 0)).to.be.null;
      expectReplays(recording);
    });
  }
});
