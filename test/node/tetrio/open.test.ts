import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { snapshotOf } from '../../../src/bots/moves.ts';
import { findPath } from '../../../src/bots/paths.ts';
import { act, isOver, outcomeOf, tick } from '../../../src/engine/game.ts';
import { receiveAll } from '../../../src/engine/match/attacks.ts';
import { checked } from '../../../src/formats/stored/schema.ts';
import { GameSchema } from '../../../src/formats/stored/snapshot.ts';
import { gameIn, openText, type ReplaySummary } from '../../../src/tetrio/open.ts';
import { refusalOf } from '../../support/refusal.ts';
import {
  attack,
  botGame,
  buriedGame,
  gameOf,
  matchFile,
  soloFile,
  taps,
} from '../../support/tetrio-files.ts';

const summaryOf = (text: string) => openText(text) as ReplaySummary;
const problemsIn = (text: string) =>
  summaryOf(text).rounds.map((round) => ('problem' in round ? round.problem : null));

const winner = botGame(30);
const DUEL = matchFile({ aki: winner, ben: buriedGame() });

describe('a TETR.IO match', () => {
  it('gives each player one seat, whatever the order in a round', () => {
    const text = matchFile({ aki: winner, ben: buriedGame() }, { ben: winner, aki: buriedGame() });
    const seats = summaryOf(text).rounds.map(
      (round) => 'seats' in round && round.seats.map(({ name, ending }) => `${name} ${ending}`),
    );
    expect(seats).to.eql([
      ['aki winner', 'ben topout'],
      ['aki topout', 'ben winner'],
    ]);
  });

  it('becomes states that the engine accepts, and in which it makes each move as recorded', () => {
    for (const seat of [0, 1]) {
      const { moves, ends } = gameIn(DUEL, 0, seat).transcript;
      const states = [...moves.map(({ game }) => game), ...ends];
      for (const state of states) checked(GameSchema, JSON.parse(JSON.stringify(state)));
      moves.forEach(({ game: start, placement, ticks }, at) => {
        const game = snapshotOf(start);
        const path = findPath(game, seat, placement)!;
        game.players[seat].tick += ticks;
        for (const action of path) act(game, seat, action);
        const [made, next] = [game, states[at + 1]].map(({ players }) => {
          const { field, queue, pieces, attack, counts, ...more } = players[seat];
          const { hold, streak, difficultClears } = more as Record<string, unknown>;
          return { field, queue, pieces, attack, counts, hold, streak, difficultClears };
        });
        expect(made).to.eql(next);
      });
    }
  });

  it('shows the rival as they stood, with what waits against them', () => {
    const { moves } = gameIn(DUEL, 0, 0).transcript;
    const before = moves.findLast(({ game }) => game.players[0].tick < 30)!.game;
    const hole = moves.at(-1)!.game.players[1].field[0].indexOf('.');
    expect(before.players[1].pieces).to.equal(1);
    expect(before.match!.garbage[1].incoming).to.eql([{ amount: 8, readyAt: 20, hole }]);
  });

  it('keeps an attack that has left and not come, and the engine delivers it', () => {
    const late = gameOf([...attack(5000, 1)], { pieces: 0, options: { g: 0 } });
    const { moves } = gameIn(matchFile({ aki: winner, ben: late }), 0, 0).transcript;
    const inFlight = moves.map(({ game }) => game.match!.garbage[1].inFlight.length);
    expect(inFlight).to.eql(moves.map(({ game }) => Math.min(1, game.players[0].attack)));
    const game = snapshotOf(moves.at(-1)!.game);
    game.players[1].tick = 5000;
    receiveAll(game, 1);
    expect(game.match!.garbage[1].incoming).to.have.length(1);
  });

  it('ends as the engine would end it, and can be played on to an end from a move', () => {
    const { moves, ends } = gameIn(DUEL, 0, 1).transcript;
    expect([0, 1].map((seat) => outcomeOf(ends[0], seat))).to.eql(['finished', 'lost']);
    expect(moves.map(({ isFatal }) => isFatal)).to.eql([...Array(8).fill(false), true]);
    const game = snapshotOf(moves[2].game);
    for (let left = 20; left > 0 && !isOver(game); left--) {
      act(game, 1, 'drop');
      tick(game);
    }
    expect(game.match!.wins).to.eql([1, 0]);
  });
});

describe('a TETR.IO game for one', () => {
  it('is a race with its real presses, in the old format too', () => {
    const events = taps(['moveLeft', 'hold', 'rotateCW', 'moveLeft', 'moveRight', 'hardDrop']);
    const { frames, options, results } = gameOf(events, { pieces: 1 });
    const rules = { ...options, bagtype: '7bag', objective: { type: 'lines', count: 40 } };
    const full = { frame: 0, type: 'full', data: { options: rules } };
    const end = { frame: frames, type: 'end', data: { export: results } };
    const data = { frames, events: [full, ...events, end] };
    const text = JSON.stringify({ user: { username: 'aki' }, endcontext: {}, data });
    const { transcript, names, isRace } = gameIn(text, 0, 0);
    expect([names, isRace]).to.eql([['aki'], true]);
    expect(transcript.setup.end).to.eql({ kind: 'lines', lines: 40 });
    expect(transcript.moves.map(({ presses }) => presses)).to.eql([3]);
    expect(transcript.moves[0].placement.hold).to.equal(true);
  });

  it('ends on time in Blitz', () => {
    const options = { objective_type: 'timed', objective_time: 120_000, levels: true };
    const game = gameOf(taps(['hardDrop']), { pieces: 1, ending: 'clear', options });
    const { setup, ends } = gameIn(soloFile(game, 'blitz'), 0, 0).transcript;
    expect([setup.end, outcomeOf(ends[0], 0)]).to.eql([{ kind: 'time', ticks: 7200 }, 'finished']);
    checked(GameSchema, ends[0]);
  });
});

describe('what cannot be shown', () => {
  const drop = (changes = {}) => gameOf(taps(['hardDrop']), { pieces: 1, ...changes });
  const withBoard = (row: (string | null)[]) => {
    const game = drop();
    const end = { frame: game.frames, type: 'end', data: { game: { board: [row] } } };
    return { ...game, events: [...game.events, end] };
  };

  it('is refused a round at a time, by its cause', () => {
    const rivals = [
      drop(),
      drop({ pieces: 2 }),
      drop({ attack: 4 }),
      withBoard(['j', ...Array(9).fill(null)]),
      drop({ options: { garbageentry: 'continuous' } }),
      drop({ options: { kickset: 'ARS' } }),
      { ...drop(), frames: 1e12 },
      { ...drop(), events: [{ frame: 0, type: 'keydown', data: null }] },
    ];
    const rounds = rivals.map((ben) => ({ aki: drop(), ben }));
    const text = matchFile(...rounds, { aki: drop(), ben: drop(), cho: drop() });
    expect(problemsIn(text)).to.eql([
      null,
      { code: 'otherTotal', name: 'ben', what: 'pieces', found: 1, expected: 2 },
      { code: 'otherTotal', name: 'ben', what: 'attack', found: 0, expected: 4 },
      { code: 'otherField', name: 'ben' },
      { code: 'unplayableRule', name: 'garbageentry', text: 'continuous' },
      { code: 'unplayableRule', name: 'kickset', text: 'ARS' },
      { code: 'tooLarge', what: 'ticks', limit: 216_000 },
      { code: 'damaged', where: 'log' },
      { code: 'notDuel', count: 3 },
    ]);
    expect(refusalOf(() => gameIn(text, 1, 0))?.code).to.equal('otherTotal');
    expect(refusalOf(() => gameIn(text, 0, 2))?.code).to.equal('noSuchImport');
  });

  it('still gives its handling, if it is Quick Play or an old match', () => {
    const round = { board: [{ user: { username: 'aki' } }], replays: [drop()] };
    const texts = [soloFile(drop(), 'zenith'), JSON.stringify({ endcontext: [], data: [round] })];
    const found = texts
      .map(summaryOf)
      .map(({ refusal, rounds, handlings }) => [
        refusal?.code,
        rounds,
        handlings[0].controls.values.das,
      ]);
    expect(found).to.eql([
      ['quickPlay', [], 91.667],
      ['oldMatch', [], 91.667],
    ]);
  });

  it('is refused as a whole if it is no such file, is cut short or asks for too much', () => {
    const idle = { ...gameOf([], { pieces: 0, options: { g: 0 } }), frames: 216_000 };
    const matchOf = (count: number) => matchFile(...Array(count).fill({ aki: idle, ben: idle }));
    const texts = [
      '',
      'v115@vhAAgH',
      '{"a":1}',
      DUEL.slice(0, -50),
      `{"a":${'['.repeat(20_000)}`,
      matchOf(0),
      matchOf(7),
      matchOf(201),
    ];
    const problems = texts.map((text) => refusalOf(() => openText(text)));
    expect(problems.map((each) => (each && 'what' in each ? each.what : each?.code))).to.eql([
      ...[
        'notTetrio',
        'notTetrio',
        'notTetrio',
        'badJson',
        'damaged',
        'damaged',
        'ticks',
        'rounds',
      ],
    ]);
  });

  it('gives a refusal or a sound game, whatever is put in place of a value', () => {
    const pathsIn = (value: unknown): string[][] =>
      typeof value === 'object' && value !== null
        ? Object.entries(value).flatMap(([name, each]) => [
            [name],
            ...pathsIn(each).map((path) => [name, ...path]),
          ])
        : [];
    const text = matchFile({ aki: drop({ ending: 'winner' }), ben: buriedGame() });
    const odd = fc.constantFrom(
      null,
      -1,
      0,
      0.5,
      1e-9,
      1e5,
      1e300,
      '',
      'constructor',
      true,
      [],
      {},
    );
    const property = fc.property(
      fc.constantFrom(...pathsIn(JSON.parse(text))),
      odd,
      (path, value) => {
        const json = JSON.parse(text);
        path.slice(0, -1).reduce((part, name) => part[name], json)[path.at(-1)!] = value;
        const changed = JSON.stringify(json);
        refusalOf(() => openText(changed));
        let states = [];
        refusalOf(() => (states = gameIn(changed, 0, 1).transcript.moves.map(({ game }) => game)));
        for (const state of states) checked(GameSchema, state);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
