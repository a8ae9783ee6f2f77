import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { listedModes } from '../../src/catalogue/catalogue.ts';
import { GAME_NAMES } from '../../src/engine/setup.ts';
import {
  InputError,
  readLink,
  readReplay,
  resolveBoard,
  startGame,
} from '../../src/library/index.ts';
import { VERSIONS } from '../fixtures/versions.ts';

const fixture = (version: string, name: string) =>
  readFileSync(new URL(`../fixtures/${version}/${name}`, import.meta.url), 'utf8');

const FUMEN = 'v115@vhAVQJ';
const PUZZLE = 'https://ishikawapuyo.net/simu/pn.html?10090aj09jo_oscE__G0c';

describe('startGame', () => {
  it('takes presses and releases in Retro and Arcade, and nowhere else', () => {
    const game = startGame('lines', { mode: 'retro', seed: 0x123456, options: { level: 18 } });
    const left = () => Math.min(...game.state().piece.map(({ x }) => x));
    assert.deepEqual(
      [game.press('left'), game.press('left'), game.act('drop')],
      [true, false, false],
    );
    game.tick(17);
    assert.deepEqual([left(), game.release('left'), game.act('right')], [2, true, true]);
    game.tick(3);
    assert.deepEqual([left(), game.state().level, game.state().grade], [3, 18, null]);
    assert.equal(startGame('lines', { mode: 'arcade' }).state().grade, '9');
    assert.throws(() => startGame('lines').press('left'), /Only retro and arcade read buttons/);
    assert.throws(() => startGame('lines', { mode: 'retro', seed: 7 }), /from 512 to 16777215/);
    assert.throws(() => game.askBot(), /does not play Classic, Retro or Arcade/);
  });

  for (const name of GAME_NAMES) {
    it(`plays every mode of ${name} to its end, and stops there`, () => {
      for (const mode of listedModes(name)) {
        const game = startGame(name, { mode });
        while (!game.state().outcome) {
          game.act('drop');
          game.tick(30);
        }
        const end = game.state();
        game.tick(Number.MAX_SAFE_INTEGER);
        assert.equal(game.act('left'), false, mode);
        assert.deepEqual(game.state(), end, mode);
      }
    });

    it(`has a bot for ${name} whose actions put the piece on its cells`, () => {
      const game = startGame(name, { seed: 3 });
      let checked = 0;
      for (let move = 0; move < 20; move++) {
        // It must find its way from wherever the piece is.
        game.act('left');
        const before = game.state();
        const { actions, cells } = game.askBot(2);
        assert.deepEqual(game.state(), before);
        for (const action of actions) assert.ok(game.act(action), action);
        game.tick(600);
        const { board, pieces } = game.state();
        assert.equal(pieces, move + 1);
        const filledIn = ({ rows }) => rows.join('').replaceAll('.', '').length;
        if (filledIn(board) < filledIn(before.board) + cells.length) continue;
        for (const { x, y, kind } of cells) assert.equal(board.rows.at(-1 - y)[x], kind);
        checked++;
      }
      assert.ok(checked >= 10);
    });
  }

  it('tells what waits under pressure', () => {
    const game = startGame('chains', { options: { attacks: 30, burst: 4 } });
    game.tick(480);
    assert.equal(game.state().incoming, 24);
  });

  it('starts from a board, with its queue and hold', () => {
    const game = startGame('lines', { board: { rows: ['xxx____xxx'], queue: ['T'], hold: 'I' } });
    for (const action of ['hold', 'drop'] as const) game.act(action);
    const { board, lines, pieces } = game.state();
    assert.deepEqual([board.rows, board.hold, lines, pieces], [[], 'T', 1, 1]);
  });

  it('keeps the size of an empty board', () => {
    const { board } = startGame('chains', { board: { width: 8, height: 10 } }).state();
    assert.deepEqual(startGame('chains', { board }).state().board, board);
    assert.deepEqual([board.width, board.height, board.rows], [8, 10, []]);
  });

  it('takes the options of an address', () => {
    const options = { width: 4, previews: 1, rules: 'league' };
    const { board } = startGame('lines', { mode: 'custom', options }).state();
    assert.deepEqual([board.width, board.queue.length], [4, 2]);
  });

  it('shares nothing with its arguments or its states', () => {
    const board = { rows: ['RG....'], queue: ['BB', 'YY'] };
    const game = startGame('chains', { board });
    const state = game.state();
    const copy = JSON.parse(JSON.stringify(state));
    for (const list of [board.rows, board.queue, state.board.rows, state.board.queue]) list.pop();
    state.piece[0].x++;
    assert.deepEqual(game.state(), copy);
  });

  it('has no move from the bot between pieces', () => {
    const game = startGame('chains');
    game.act('drop');
    assert.deepEqual([game.state().piece, game.askBot()], [[], null]);
  });
});

describe('resolveBoard', () => {
  it('clears rows four at a time, and keeps the queue', () => {
    const rows = ['T.........', ...Array(5).fill('XXXXXXXXXX')];
    const { board, steps, score } = resolveBoard('lines', { rows, queue: ['I'] });
    assert.deepEqual([board.rows, board.queue], [['T.........'], ['I']]);
    assert.deepEqual(
      steps.map(({ cells }) => cells.length),
      [40, 10],
    );
    assert.equal(score, steps[0].points + steps[1].points);
  });

  it('drops floating blobs, and counts nuisance among the cells of a link', () => {
    const { board, steps } = resolveBoard('chains', { rows: ['R....G', '......', 'RRRO..'] });
    assert.deepEqual(board.rows, ['.....G']);
    assert.equal(steps[0].cells.map(({ kind }) => kind).join(''), 'RRRRO');
  });
});

describe('readLink', () => {
  for (const text of [
    `see <https://fumen.zui.jp/?${encodeURIComponent(FUMEN)}>, please`,
    `https://example.org/game/#/open?link=${FUMEN}`,
    '#/lab/lines?board=....T...../...TTT....',
    'example.org/#/play/lines/zen?board=....T...../...TTT....&queue=I',
    '```\r\n____t_____\r\n___ttt____\r\n```',
  ]) {
    it(`reads ${JSON.stringify(text)}`, async () => {
      const { game, pages } = await readLink(text);
      assert.deepEqual([game, pages[0].board.rows], ['lines', ['....T.....', '...TTT....']]);
    });
  }

  it("gives a puzzle's goal, and moves that meet it", async () => {
    const { game, pages } = await readLink(PUZZLE);
    assert.deepEqual(pages[0].goal, { kind: 'linkBlobs', of: 'all', n: 12, orMore: false });
    assert.deepEqual(pages[0].board.queue, ['RB', 'RG']);
    const { steps } = resolveBoard(game, pages.at(-1).board);
    assert.ok(steps.some(({ cells }) => cells.length === 12));
  });

  it('gives the goal and the rules of a shared puzzle', async () => {
    const address = '#/puzzles/lines?rules=league&board=XXX....XXX&queue=I&goal=lines-all-1-up';
    const { pages, options } = await readLink(address);
    assert.deepEqual(pages[0].goal, { kind: 'lines', of: 'all', n: 1, orMore: true });
    assert.deepEqual(options, { rules: 'league' });
  });

  it('gives the branches and comments of a study', async () => {
    const { pages } = await readLink(fixture('v3', 'study-link.txt'));
    const { study } = JSON.parse(fixture('v3', 'study.json'));
    const outline = ({ depth, comment }) => [depth, comment];
    assert.deepEqual(pages.map(outline), study.pages.map(outline));
  });

  it('warns of what it left out', async () => {
    const { warning } = await readLink(
      `puyonexus.com/chainsim/?w=6&h=12&hr=2&chain=4${'0'.repeat(83)}`,
    );
    assert.match(warning, /second hidden row/);
  });
});

describe('readReplay', () => {
  for (const version of VERSIONS) {
    it(`plays the file and the link that ${version} wrote to their result`, async () => {
      const { sprint } = JSON.parse(fixture(version, 'results.json')).replays;
      const file = `\uFEFF${fixture(version, 'replay-file.json')}`;
      const link = `Look: https://example.org/${fixture(version, 'replay-link.txt').trim()}!`;
      for (const text of [file, link]) {
        const [{ ticks, outcome, score, pieces, board }] = (await readReplay(text)).playTo();
        const rows = board.rows.join('/');
        assert.deepEqual({ tick: ticks, outcome, score, pieces, board: rows }, sprint);
      }
    });
  }

  it('goes to any tick in any order, and no further than the end', async () => {
    const replay = await readReplay(fixture('v3', 'replay-link.txt'));
    const [early, end] = [replay.playTo(2000), replay.playTo()];
    assert.deepEqual([early[0].ticks, end[0].ticks], [2000, replay.ticks]);
    assert.deepEqual(replay.playTo(2000), early);
    assert.deepEqual(replay.playTo(replay.ticks + 100), end);
  });

  it('plays both seats of a match', async () => {
    const { data } = JSON.parse(fixture('v3', 'every-replay.json'))['lines against chains'];
    const states = (await readReplay(`#/replay?data=${data}`)).playTo();
    assert.deepEqual(
      states.map(({ game }) => game),
      ['lines', 'chains'],
    );
    assert.deepEqual(states.map(({ outcome }) => outcome).sort(), ['finished', 'lost']);
  });
});

describe('bad input', () => {
  const lines = (settings) => startGame('lines', settings);
  const replayLink = fixture('v3', 'replay-link.txt');

  const REFUSALS: [() => unknown, RegExp][] = [
    [() => startGame('tiles'), /game must be one of lines, chains, not "tiles"/],
    [() => resolveBoard(), /game must be one of lines, chains, not undefined/],
    [() => lines('sprint'), /settings must be an object, not "sprint"/],
    [() => lines({ sead: 1 }), /“sead” in the settings. These can be used: mode, seed/],
    [() => lines({ mode: 'versus' }), /mode must be one of marathon, .*, not "versus"/],
    [() => lines({ seed: 1.5 }), /seed must be a whole number from 0 to 4294967295, not “1.5”/],
    [() => lines({ seed: NaN }), /seed must be a number, not NaN/],
    [() => lines({ options: { level: 3 } }), /“level” in the options. These can be used: rules/],
    [() => lines({ mode: 'survival', options: { level: 3 } }), /There are none/],
    [() => lines({ mode: 'sprint', options: { lines: 7 } }), /one of 20, 40, 100, 1000, not “7”/],
    [() => lines({ mode: 'sprint', board: {} }), /Only zen can start from a board/],
    [() => lines({ board: ['XXXXXXXXX.'] }), /board must be an object, not Array/],
    [() => lines({ board: { rows: 'XXXXXXXXX.' } }), /rows must be an array of strings/],
    [() => lines({ board: { queue: ['T', 7] } }), /array of strings, not one with 7/],
    [() => lines({ board: { queue: ['RG'] } }), /Unknown letter “R”/],
    [() => resolveBoard('chains', { rows: ['RRR...', 'RR'] }), /row 2 has 2 cells/],
    [() => resolveBoard('chains', { rows: ['RRR...'], width: 7 }), /is 7, but the rows have 6/],
    [() => resolveBoard('chains', { height: 2 }), /height must be a whole number from 6 to 26/],
    [() => lines().act('jump'), /action must be one of left, .*, not "jump"/],
    [() => lines().tick(-1), /count of ticks must be a whole number/],
    [() => lines().askBot(7), /level must be a whole number from 1 to 6, not “7”/],
    [() => lines({ mode: 'classic' }).askBot(), /does not play Classic/],
    [() => startGame('chains', { mode: 'wide' }).askBot(), /usual field size/],
    [() => readLink(), /link must be a string, not undefined/],
    [() => readLink('hello there'), /There is no link or board here/],
    [() => readLink('https://example.org/page'), /not a fumen/],
    [() => readLink('#/settings'), /holds no board/],
    [() => readLink(replayLink), /readReplay/],
    [() => readReplay(FUMEN), /holds no replay/],
    [() => readReplay('#/replay/abc'), /only names a replay/],
    [() => readReplay(replayLink.slice(0, 200)), /cut short/],
    [() => readReplay(fixture('v3', 'backup.json')), /not a kind of data/],
  ];

  for (const [call, message] of REFUSALS) {
    it(`is refused with ${message.source}`, () =>
      assert.rejects(
        async () => call(),
        (error) => {
          assert.ok(error instanceof InputError, error);
          assert.match(error.message, message);
          return true;
        },
      ));
  }
});
