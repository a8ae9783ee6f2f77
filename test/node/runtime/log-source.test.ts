import { describe, it } from 'node:test';
import { expect } from 'chai';
import { makeSetup } from '../../../src/catalogue/variant.ts';
import { isOver, startGame } from '../../../src/engine/game.ts';
import { Log } from '../../../src/engine/history/log.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { LogSource } from '../../../src/runtime/log-source.ts';

describe('LogSource', () => {
  it('copies nothing that its log holds past the end of the match', () => {
    const rival = { game: 'lines', level: 0 };
    const setup = makeSetup({ game: 'lines', mode: 'friend', options: { to: 1 }, rival });
    const recording = new Recording(startGame(setup));
    while (!isOver(recording.game)) {
      recording.act(0, 'drop');
      recording.tick();
    }
    const { tick } = recording.game.players[1];
    const log = new Log();
    log.append({ tick, kind: 'left' });
    expect(new LogSource(log, tick + 5, 0).step(recording, 1, tick + 5)).to.be.false;
    expect(recording.logs[1].bytes()).to.be.empty;
  });
});
