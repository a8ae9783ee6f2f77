import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import * as v from 'valibot';
import { isOver, outcomeOf, startGame } from '../../../../src/engine/game.ts';
import { followStep } from '../../../../src/engine/history/follow.ts';
import { presenceStep } from '../../../../src/engine/history/log.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { leadOf } from '../../../../src/engine/match/by-score.ts';
import { placesOf } from '../../../../src/engine/match/places.ts';
import { GameSchema } from '../../../../src/formats/stored/snapshot.ts';
import { SharedRecording } from '../../../../src/online/shared-recording.ts';
import { playTidily } from '../../../support/buttons.ts';
import { setupOf } from '../../../support/play.ts';

function match(seats = 2, to = 1) {
  const setup = setupOf('lines/together', { rival: 'lines', preset: 'retro', level: 0, to });
  return new Recording(startGame({ ...setup, seats: new Array(seats).fill(setup.seats[0]) }));
}

/** Gives the seats these scores, tops those in `out` out, and plays a tick. */
function stand(recording, scores, out = []) {
  scores.forEach((score, seat) => (recording.game.players[seat].score = score));
  for (const seat of out) recording.enter(seat, presenceStep('out'));
  recording.tick();
  return recording.game.match;
}

describe('a round by score', () => {
  it('goes to the leader as soon as the other tops out', () => {
    expect(stand(match(), [500, 400], [1]).wins).to.eql([1, 0]);
  });

  it('goes on when the leader tops out, until the other has passed them', () => {
    const recording = match();
    expect(stand(recording, [500, 400], [0]).endTick).to.be.null;
    expect(leadOf(recording.game, 1)).to.eql({ points: -100, isChasing: true });
    expect(stand(recording, [500, 500]).endTick).to.be.null;
    expect(stand(recording, [500, 501]).wins).to.eql([0, 1]);
  });

  it('goes to a leader who topped out first, if the chase falls short', () => {
    const recording = match();
    stand(recording, [500, 400], [0]);
    stand(recording, [500, 499], [1]);
    expect([0, 1].map((seat) => outcomeOf(recording.game, seat))).to.eql(['finished', 'lost']);
  });

  it('is played again after a tie, from nothing and on new pieces that both share', () => {
    const recording = match();
    const queues = () => [0, 1].map((seat) => recording.game.players[seat].pieceRandom.state);
    const [first] = queues();
    stand(recording, [500, 400], [0]);
    expect(stand(recording, [500, 500], [1]).wins).to.eql([0, 0]);
    while (recording.game.match.round === 0) recording.tick();
    expect(recording.game.players.map(({ score, outcome }) => [score, outcome])).to.eql([
      [0, null],
      [0, null],
    ]);
    expect(queues()[0]).to.equal(queues()[1]).and.not.equal(first);
  });

  it('places a crowd by score, whoever lasted longest', () => {
    const recording = match(3);
    stand(recording, [900, 100, 200], [0]);
    expect(stand(recording, [900, 100, 300], [2]).endTick).to.be.null;
    stand(recording, [900, 200, 300], [1]);
    expect(placesOf(recording.game)).to.eql([1, 3, 2]);
  });

  it('sends no garbage', () => {
    const { game } = playTidily(match(), [40, 60]);
    expect(game.players[0].counts.lines).to.be.above(8);
    expect(game.players.flatMap(({ field }) => field).join('')).not.to.include('X');
  });

  it('ends on the same tick however the seats lag, and can be stored at any moment', () => {
    // The first seat tops out ahead, and the second passes it.
    const played = playTidily(match(2, 2), [10, 30]);
    const { setup, logs, ticks } = played.replay;
    const beyond = { ticks: ticks + 300 };
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 5 }), (bursts) => {
        const shared = new SharedRecording(startGame(setup));
        for (let turn = 0; !isOver(shared.game); turn++) {
          const seat = turn % 2;
          for (let left = bursts[turn % bursts.length]; left > 0; left--)
            followStep(shared, seat, { log: logs[seat], ...beyond });
          if (turn % 7 === 0) v.parse(GameSchema, shared.game);
        }
        expect(shared.game.match.endTick).to.equal(played.game.match.endTick);
        expect(shared.game.players).to.eql(played.game.players);
      }),
      { seed: 32, numRuns: 8 },
    );
    expect(playOut(played.replay)).to.eql(played.game);
  });
});
