import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cellsOf } from '../../src/bot-protocol/boards.ts';
import { placementOf } from '../../src/bot-protocol/moves.ts';
import { Session } from '../../src/bot-protocol/session.ts';
import { keyOfBlocks, makeField } from '../../src/engine/field.ts';
import { STANDARD_LINES } from '../../src/engine/lines/presets.ts';

const move = (type, orientation, x, y) => ({ location: { type, orientation, x, y }, spin: 'none' });
const linesBoard = (rows = []) => cellsOf(makeField(10, 40, rows), 'lines');

function sessionAfter(...messages) {
  const session = new Session(3);
  const tell = (message) =>
    session.answer(typeof message === 'string' ? message : JSON.stringify(message));
  for (const message of messages) assert.notEqual(tell(message)?.type, 'error');
  return tell;
}

const suggestedPieces = (tell) =>
  [...new Set(tell({ type: 'suggest' }).moves.map(({ location }) => location.type))].sort();

describe('The bot protocol', () => {
  // The centres that the protocol's specification gives, here at 4,4.
  for (const [type, orientation, cells] of [
    ['O', 'north', '4,4 5,4 4,5 5,5'],
    ['O', 'east', '4,4 5,4 4,3 5,3'],
    ['O', 'south', '4,4 3,4 4,3 3,3'],
    ['O', 'west', '4,4 3,4 4,5 3,5'],
    ['I', 'north', '3,4 4,4 5,4 6,4'],
    ['I', 'east', '4,5 4,4 4,3 4,2'],
    ['I', 'south', '2,4 3,4 4,4 5,4'],
    ['I', 'west', '4,6 4,5 4,4 4,3'],
    ['J', 'east', '4,5 5,5 4,4 4,3'],
  ]) {
    it(`places ${type} ${orientation} about the right cell`, () => {
      const situation = { rules: STANDARD_LINES, field: makeField(10, 40), pieces: [type] };
      const { blocks } = placementOf(move(type, orientation, 4, 4), situation);
      assert.equal(
        keyOfBlocks(blocks),
        cells
          .split(' ')
          .map((cell) => cell + type)
          .sort()
          .join(),
      );
    });
  }

  it('follows a hold, a clear and a new piece', () => {
    const board = linesBoard(['XXXXXX....', ...Array(12).fill('XXXXXXXXX.')]);
    const tell = sessionAfter(
      { type: 'rules', randomizer: 'unknown' },
      { type: 'start', hold: null, queue: ['S', 'I'], combo: 0, back_to_back: false, board },
      { type: 'play', move: move('I', 'north', 7, 12) },
      { type: 'new_piece', piece: 'I' },
    );
    const { moves } = tell({ type: 'suggest' });
    assert.deepEqual(moves[0], move('I', 'east', 9, 2));
    assert.deepEqual(suggestedPieces(tell), ['I', 'S']);
  });

  it('ignores a new piece while it is stopped', () => {
    const start = { type: 'start', queue: ['T'], board: linesBoard() };
    const tell = sessionAfter(start, { type: 'stop' });
    assert.equal(tell({ type: 'new_piece', piece: 'I' }), undefined);
    tell(start);
    assert.deepEqual(suggestedPieces(tell), ['T']);
  });

  it('suggests and plays its held piece from an empty queue', () => {
    const tell = sessionAfter({ type: 'start', hold: 'I', queue: [], board: linesBoard() });
    assert.deepEqual(suggestedPieces(tell), ['I']);
    assert.equal(tell({ type: 'play', move: move('I', 'north', 1, 0) }), undefined);
    assert.deepEqual(suggestedPieces(tell), []);
    tell({ type: 'new_piece', piece: 'S' });
    tell({ type: 'new_piece', piece: 'O' });
    assert.deepEqual(suggestedPieces(tell), ['O', 'S']);
  });

  it('plays the piece that a hold has left over when the queue runs out', () => {
    const tell = sessionAfter(
      { type: 'start', hold: null, queue: ['S', 'I'], board: linesBoard() },
      { type: 'play', move: move('I', 'north', 1, 0) },
    );
    assert.deepEqual(suggestedPieces(tell), ['S']);
  });

  it('takes every randomizer, and ignores attributes that it does not know', () => {
    const counts = { I: 2, O: 1, L: 0, J: 0, S: 0, Z: 0, T: 0 };
    for (const randomizer of [
      { type: 'uniform' },
      { type: 'seven_bag', bag_state: ['S', 'L'] },
      { type: 'general_bag', current_bag: counts, filled_bag: counts },
      { type: 'history', bag_state: { S: 3 } },
    ]) {
      const tell = sessionAfter(
        { type: 'rules', randomizer: randomizer.type, kicks: 'srs' },
        { type: 'start', queue: ['T'], board: linesBoard(), randomizer, level: 3 },
      );
      assert.deepEqual(suggestedPieces(tell), ['T']);
    }
  });

  it('counters in Chains when it is told of nuisance', () => {
    const field = makeField(6, 13, ['.GBYR.', '.RGBYR', '.RGBYR', '.RGBYR']);
    const [board, queue] = [cellsOf(field, 'chains'), ['RG', 'BY', 'GG']];
    const tell = sessionAfter({ type: 'rules', game: 'chains' }, { type: 'start', queue, board });
    const match = {
      incoming: 60,
      target: 70,
      ticks_per_piece: 22,
      rival: { game: 'chains', board, queue },
    };
    const [{ location }] = tell({ type: 'suggest', match }).moves;
    assert.deepEqual([location.type, location.x], ['RG', 0]);
  });

  it('takes the rival’s hold, and refuses one that is no piece', () => {
    const tell = sessionAfter({ type: 'start', queue: ['T'], board: linesBoard() });
    const answerWith = (hold) => {
      const rival = { game: 'lines', board: linesBoard(), queue: ['O', 'S'], hold };
      return tell({ type: 'suggest', match: { ticks_per_piece: 27, rival } });
    };
    assert.equal(answerWith('I').type, 'suggestion');
    assert.match(answerWith('Q').reason, /"Q" is no piece/);
  });

  it('ignores blank lines and unknown messages, and refuses unknown rules', () => {
    const tell = sessionAfter();
    assert.deepEqual(['', '\r', { type: 'weather' }].map(tell), Array(3).fill(undefined));
    assert.equal(tell({ type: 'rules', game: 'chess' }).reason, 'unsupported_rules');
    assert.match(tell({ type: 'suggest' }).reason, /Send "start" first/);
  });

  for (const [message, reason] of [
    ['{"type":', /not a JSON object/],
    [{ type: 'start', queue: ['T'], board: [[null]] }, /40 rows of 10 cells/],
    [{ type: 'start', queue: 'T', board: [] }, /"start" has a bad queue/],
    [{ type: 'new_piece', piece: 'Q' }, /"Q" is no piece/],
    [{ type: 'play', move: move('O', 'north', 0, 0) }, /cannot be played there/],
    [{ type: 'play', move: move('T', 'north', 0, 0) }, /cannot be played there/],
  ]) {
    it(`answers ${reason} and keeps its game`, () => {
      const tell = sessionAfter({ type: 'start', queue: ['T', 'L'], board: linesBoard() });
      const before = tell({ type: 'suggest' });
      assert.match(tell(message).reason, reason);
      assert.deepEqual(tell({ type: 'suggest' }), before);
    });
  }
});
