import { describe, it } from 'node:test';
import { expect } from 'chai';
import { makeSetup } from '../../../../src/catalogue/variant.ts';
import { startGame } from '../../../../src/engine/game.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { variantOfRace } from '../../../../src/formats/online/terms.ts';
import { RankedGame } from '../../../../src/online/ranked-game.ts';
import { GameRunner } from '../../../../src/runtime/game-runner.ts';

const COUNTDOWN_MS = 1500;

function askToRank() {
  const runner = new GameRunner();
  const seen = { now: 0, sent: [], seeds: [], isClosed: false };
  const game = new RankedGame(runner, {
    send: (text) => seen.sent.push(JSON.parse(text).slice),
    close: () => (seen.isClosed = true),
    now: () => seen.now,
    begin(seed) {
      seen.seeds.push(seed);
      runner.load(new Recording(startGame(makeSetup(variantOfRace('sprint'), { seed }))));
      runner.start(seen.now, COUNTDOWN_MS);
    },
  });
  const wait = (ms) => {
    for (const end = seen.now + ms; seen.now < end;) {
      runner.advanceTo((seen.now += 100));
      game.update();
    }
  };
  return { game, runner, seen, wait, hear: (news) => game.receive(JSON.stringify(news)) };
}

describe('a ranked game', () => {
  it('starts the server’s clock when play begins, and not in the countdown', () => {
    const { seen, wait, hear } = askToRank();
    hear({ type: 'dealt', seed: 7 });
    wait(COUNTDOWN_MS - 100);
    expect(seen.sent).to.eql([]);
    wait(100);
    expect(seen.sent[0]).to.eql([0, 0, '', 0]);
  });

  it('begins as an ordinary one if the server refuses or is silent, and only once', () => {
    const [refused, ignored] = [askToRank(), askToRank()];
    refused.hear({ type: 'refused', reason: 'busy' });
    ignored.wait(9000);
    for (const { game, seen, hear, wait } of [refused, ignored]) {
      hear({ type: 'dealt', seed: 7 });
      game.closed();
      wait(3000);
      expect(seen).to.deep.include({ seeds: [undefined], sent: [], isClosed: true });
    }
    expect(refused.game.standing).to.eql({ kind: 'refused', reason: 'busy' });
  });

  it('goes on as an ordinary one when the server falls silent', () => {
    const { game, runner, wait, hear } = askToRank();
    hear({ type: 'dealt', seed: 7 });
    wait(7000);
    hear({ type: 'beat' });
    wait(7000);
    expect(game.standing.kind).to.equal('playing');
    wait(2000);
    expect([game.standing.reason, runner.status]).to.eql(['cutOff', 'playing']);
  });

  it('does not wait for ever for the server’s last word', () => {
    const { game, runner, wait, hear } = askToRank();
    hear({ type: 'dealt', seed: 7 });
    while (runner.status !== 'over') {
      runner.act(0, 'drop');
      wait(100);
    }
    expect(game.standing.kind).to.equal('ended');
    wait(9000);
    expect(game.standing).to.eql({ kind: 'unranked', reason: 'unanswered' });
  });
});
