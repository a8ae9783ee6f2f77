import { describe, it } from 'node:test';
import { expect } from 'chai';
import { SoloReferee } from '../../../server/referee/solo-referee.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { tickMsOf } from '../../../src/engine/rule-set.ts';
import { variantOfRace } from '../../../src/formats/online/terms.ts';
import { byButtons } from '../../netcode/device.ts';
import { filedBy, match, room, untilFiled } from '../../netcode/scenes.ts';

const RETRO = { to: 1, rules: 2, level: 9 };
const placing = (pieces) => () => byButtons(pieces);

describe('Retro in a room', () => {
  it('is won by passing the score of a leader who has topped out', async () => {
    const { world, players } = await match([placing(10), placing(100)], { terms: RETRO });
    await untilFiled(world, players);
    expect(players.map((each) => filedBy(each))).to.eql(['2 lost', '1 finished']);
    const [one, other] = players.map(({ records }) => playOut(records.get(1).replay));
    expect(one).to.eql(other).and.eql(players[1].match.runner.game);
    expect(one.players[1]).to.include({ outcome: null, level: 9 });
    expect(one.players[1].score).to.be.above(one.players[0].score);
  });

  it('has everyone play Lines, and places a crowd by score', async () => {
    const { world, players } = await room([placing(0), placing(16), placing(8)], { terms: RETRO });
    players[0].send({ type: 'choose', choices: { game: 'chains', handicap: 50 } });
    await world.run(300);
    await world.start();
    await untilFiled(world, players);
    expect(players.map((each) => filedBy(each))).to.eql(['3 lost', '1 finished', '2 lost']);
  });

  it('goes on with the buttons as they are held after a player has been away', async () => {
    const { world, players } = await match([placing(6), placing(12)], { terms: RETRO });
    players[1].close();
    await world.run(4000);
    players[1].reload();
    await untilFiled(world, players);
    expect(players.map((each) => filedBy(each))).to.eql(['2 lost', '1 finished']);
  });

  for (const terms of [RETRO, { way: 'race', race: 'retro' }, { way: 'race', race: 'arcade' }]) {
    it(`leaves bots out of ${terms.race ? `a race of ${terms.race}` : 'a match'}`, async () => {
      const { world, players } = await room([placing(8), placing(0)], { terms });
      players[0].send({ type: 'addBot', game: 'lines', level: 1 });
      await world.run(300);
      await world.start();
      await untilFiled(world, players);
      expect(players[0].match.head.variant.entrants.map(({ level }) => level)).to.eql([0, 0]);
      expect(filedBy(players[0])).to.match(/^1 /);
    });
  }
});

describe('the referee of a game of Retro', () => {
  it('keeps the console’s time, which is two seconds ahead after twenty minutes', () => {
    let now = 0;
    const referee = new SoloReferee(variantOfRace('retro'), 0x123456, () => now);
    const { game } = referee.recording;
    const [player] = game.players;
    const { field } = player;
    for (; now <= 20 * 60_000; now += 500) {
      const ticks = Math.floor(now / tickMsOf(game.setup));
      expect(referee.isLate()).to.be.false;
      expect(referee.take({ from: 0, bytes: new Uint8Array(), ticks })).to.be.null;
      // Nobody plays, so the well is emptied to make the game last.
      player.field = field;
    }
    expect(player.tick).to.equal(72_118);
  });
});
