import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Moods } from '../../../../src/features/versus/moods.ts';
import { play, record } from '../../../support/play.ts';

/** A match of Lines, and a way to play its first seat that tells how each seat then feels. */
function match(choices) {
  const recording = record('lines/versus', { rival: 'lines', ...choices });
  const moods = [0, 1].map((seat) => new Moods(recording.game, seat));
  const after = (script) => {
    for (const event of play(recording, script)) moods[0].note(recording.game, event);
    return moods.map((each) => each.current(recording.game));
  };
  return { game: recording.game, after };
}

describe('the mood of a face', () => {
  it('shows an attack for a moment', () => {
    const { after } = match({ rows: 'X......... XXXX..XXXX XXXX..XXXX', queue: 'O' });
    expect(after('1')).to.eql(['calm', 'calm']);
    expect(after('drop 1')).to.eql(['attack', 'calm']);
    expect(after('80')).to.eql(['calm', 'calm']);
  });

  it('shows a hit when garbage rises', () => {
    const { game, after } = match();
    game.match.garbage[0].incoming.push({ amount: 2, readyAt: 0, hole: null });
    expect(after('drop 1')).to.eql(['hit', 'calm']);
  });

  it('shows danger, then who won the round, and is calm for the next', () => {
    const { game, after } = match();
    const seen = new Set();
    while (game.players[0].outcome === null) seen.add(after('drop 1').join());
    expect([...seen]).to.eql(['calm,calm', 'danger,calm', 'loss,win']);
    expect(after('130')).to.eql(['calm', 'calm']);
  });
});
