import { describe, it } from 'node:test';
import { expect } from 'chai';
import { movesOf } from '../../../../src/bots/moves.ts';
import { findPath } from '../../../../src/bots/paths.ts';
import { rowsOf } from '../../../../src/engine/field.ts';
import { isOver, outcomeOf } from '../../../../src/engine/game.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { firstMoment } from '../../../../src/engine/history/replay.ts';
import { addIncoming, totalOf } from '../../../../src/engine/match/garbage.ts';
import { Rehearsal } from '../../../../src/features/review/rehearsal.ts';
import { canTakeOver, restOfRound } from '../../../../src/features/review/take-over.ts';
import { GameSchema } from '../../../../src/formats/stored/snapshot.ts';
import { checked } from '../../../../src/formats/stored/schema.ts';
import { recordMatch } from '../../../bench/matches.ts';
import { play, setupOf } from '../../../support/play.ts';

/** The moves of a slow player against an idle rival. An attack can land from `readyAt` on. */
function movesIn(game, readyAt = 70) {
  const setup = setupOf(`${game}/versus`, { rival: game, to: 2 });
  const moment = firstMoment(setup);
  addIncoming(moment.game.match.garbage[0], 1, game === 'lines' ? 3 : 8, readyAt);
  const recording = new Recording(structuredClone(moment.game));
  for (let moves = 0; moves < 5; moves++) play(recording, '40 best');
  return [...movesOf(recording.replay, 0, moment)];
}

const waitingIn = ({ match }) => totalOf(match.garbage[0].incoming);
const rowsIn = ({ players }) => rowsOf(players[0].field);

function playedOut(rehearsal) {
  for (let ticks = 0; !rehearsal.isDone; ticks++) {
    expect(ticks).to.be.below(5000);
    rehearsal.tick();
  }
  return rehearsal.game;
}

for (const game of ['lines', 'chains']) {
  describe(`a move of ${game} that is played again`, () => {
    const moves = movesIn(game);

    it('stands still until the drop, and takes no second piece', () => {
      const [move] = moves;
      const before = structuredClone(move.game);
      const rehearsal = new Rehearsal(move, 0);
      for (let ticks = 0; ticks < 3000; ticks++) rehearsal.tick();
      expect(rehearsal.game.players).to.eql(before.players);
      for (const action of findPath(rehearsal.game, 0, move.placement)) rehearsal.act(0, action);
      playedOut(rehearsal);
      expect(rehearsal.placement).to.deep.include({ hold: move.placement.hold });
      expect(rehearsal.placement.blocks).to.have.deep.members(move.placement.blocks);
      expect(rehearsal.act(0, 'left')).to.equal(false);
      expect(move.game).to.eql(before);
    });

    it('meets the garbage when it did in the game', () => {
      expect([moves[1], moves[2]].map((move) => waitingIn(move.game) > 0)).to.eql([true, false]);
      for (const [at, move] of moves.slice(0, -1).entries()) {
        const after = playedOut(new Rehearsal(move, 0, [move.placement]));
        expect(rowsIn(after), `move ${move.number}`).to.eql(rowsIn(moves[at + 1].game));
      }
    });

    it('follows a line of several moves, and ignores the player meanwhile', () => {
      const calm = movesIn(game, 10_000);
      const line = calm.slice(0, 3).map(({ placement }) => placement);
      const rehearsal = new Rehearsal(calm[0], 0, line);
      expect(rehearsal.act(0, 'drop')).to.equal(false);
      expect(rowsIn(playedOut(rehearsal))).to.eql(rowsIn(calm[3].game));
      // The same line goes on over rows that rise, but not into nuisance that has taken its place.
      const buried = new Rehearsal(movesIn(game, 0)[0], 0, line);
      const { pieces } = playedOut(buried).players[0];
      expect([pieces, buried.isCutShort]).to.eql(game === 'lines' ? [3, false] : [1, true]);
    });

    it('meets the attacks that the rival made meanwhile', () => {
      const seats = [0, 3].map((level) => ({ game, level }));
      const { replay } = recordMatch(seats, { seed: 5, to: 1 });
      const all = [...movesOf(replay, 0)];
      const attacksIn = ({ players }) => players[1].attack;
      const attacked = all
        .slice(0, -1)
        .filter((move, at) => attacksIn(all[at + 1].game) > attacksIn(move.game));
      expect(attacked).not.to.have.length(0);
      for (const move of attacked) {
        const after = playedOut(new Rehearsal(move, 0, [move.placement], replay.logs));
        const real = all[all.indexOf(move) + 1].game;
        const facts = (each) => [attacksIn(each), waitingIn(each), rowsIn(each)];
        expect(facts(after), `move ${move.number}`).to.eql(facts(real));
      }
    });

    it('is taken over as a match of one round, which can be stored', () => {
      const move = structuredClone(moves[1]);
      Object.assign(move.game.match, { round: 1, wins: [1, 0] });
      const rest = restOfRound(move.game);
      expect(move.game.match.wins).to.eql([1, 0]);
      expect([rest.players, rest.match.garbage]).to.eql([
        move.game.players,
        move.game.match.garbage,
      ]);
      expect(checked(GameSchema, JSON.parse(JSON.stringify(rest)))).to.eql(rest);
      const recording = new Recording(rest);
      while (!isOver(rest)) {
        recording.act(0, 'drop');
        recording.tick();
      }
      expect([outcomeOf(rest, 1), rest.match.wins]).to.eql(['finished', [0, 1]]);
    });
  });
}

it('only a duel that bots can play can be taken over', () => {
  const duel = setupOf('lines/versus', { rival: 'chains' });
  const [wide] = setupOf('chains/wide').seats;
  const others = [
    setupOf('lines/sprint'),
    { ...duel, seats: [...duel.seats, duel.seats[0]] },
    { ...duel, seats: [duel.seats[0], wide] },
    { ...duel, end: { kind: 'lines', lines: 40 } },
  ];
  expect([duel, ...others].map(canTakeOver)).to.eql([true, false, false, false, false]);
});
