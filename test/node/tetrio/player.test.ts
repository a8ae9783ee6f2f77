import { describe, it } from 'node:test';
import { expect } from 'chai';
import { rowsOf } from '../../../src/engine/field.ts';
import { attacksOf } from '../../../src/tetrio/attack.ts';
import { GarbageQueue } from '../../../src/tetrio/garbage.ts';
import { gravityAt, levelAfter } from '../../../src/tetrio/growth.ts';
import { parseOptions } from '../../../src/tetrio/options.ts';
import { parseReplayFile } from '../../../src/tetrio/replay-file.ts';
import { playRound } from '../../../src/tetrio/round.ts';
import { sequenceOf } from '../../../src/tetrio/sequence.ts';
import {
  attack,
  botGame,
  gameOf,
  key,
  LEAGUE_OPTIONS,
  SEED,
  soloFile,
  taps,
} from '../../support/tetrio-files.ts';

const played = (game: object) =>
  playRound(parseReplayFile(JSON.parse(soloFile(game))), 0)[0].player;

const rowsAfter = (events, pieces: number, options = {}) =>
  rowsOf(played(gameOf(events, { pieces, options })).well.field);

const optionsWith = (changes = {}) => parseOptions({ ...LEAGUE_OPTIONS, ...changes });

describe('the pieces of a TETR.IO game', () => {
  it('follow from the seed', () => {
    expect(sequenceOf(optionsWith(), 7).join('')).to.equal('JZSITOL');
  });

  it('do not begin with S, Z or O under no_szo, which puts those last', () => {
    for (let seed = 1; seed < 2e9; seed *= 7) {
      const [plain, moved] = [false, true].map((no_szo) =>
        sequenceOf(optionsWith({ seed, no_szo }), 14).join(''),
      );
      expect(moved).to.equal(plain.replace(/^([SZO]*)(.*)(.{7})$/, '$2$1$3'));
    }
  });
});

describe('playing a TETR.IO game', () => {
  it('ends on the field and the totals that the engine gets from the same moves', () => {
    for (const seed of [SEED, 7, 123456]) {
      const game = botGame(70, { seed });
      expect(game.results.stats.garbage.attack).to.be.above(0);
      expect(played(game).well.field).to.eql(game.field);
    }
  });

  it('repeats a held key after a DAS with a fraction', () => {
    const heldFor = (frames: number) =>
      rowsAfter(
        [key('keydown', 'moveLeft', 0), key('keyup', 'moveLeft', frames), ...taps(['hardDrop'], 9)],
        1,
      );
    expect(heldFor(5.4)).to.eql(['..J.......', '..JJJ.....']);
    expect(heldFor(5.6)).to.eql(['J.........', 'JJJ.......']);
  });

  it('locks a resting piece after the lock delay, and then ignores a hard drop with safelock', () => {
    const events = [
      key('keydown', 'softDrop', 0),
      key('keyup', 'softDrop', 1),
      ...taps(['hardDrop'], 33),
    ];
    const handling = { sdf: 41, safelock: true };
    const player = played(gameOf(events, { pieces: 1, options: { handling } }));
    expect(player.moves.map(({ lockFrame }) => lockFrame)).to.eql([30]);
    expect(rowsAfter(events, 2, { handling: { sdf: 41 } })).to.have.length(3);
  });

  it('turns a new piece by a key that is down, only if the handling says so', () => {
    const events = [key('keydown', 'rotateCW', 0), ...taps(['hardDrop', 'hardDrop'], 1)];
    const heightWith = (irs: string) => rowsAfter(events, 2, { handling: { irs } }).length;
    expect([heightWith('hold'), heightWith('tap')]).to.eql([6, 5]);
  });

  it('raises garbage only once its delay has passed, up to the cap, with one hole an attack', () => {
    const garbageAt = (frame: number) =>
      rowsAfter([...attack(10, 11), ...taps(['hardDrop'], frame)], 1).filter((row) =>
        row.includes('X'),
      );
    expect(garbageAt(29)).to.eql([]);
    expect(garbageAt(30)).to.have.length(8);
    expect(new Set(garbageAt(30)).size).to.equal(1);
  });

  it('raises the level and gravity as Blitz does', () => {
    const blitz = optionsWith({ levels: true, levelspeed: 0.42, gbase: 0.65 });
    expect([2, 3, 7, 8, 85].map((lines) => levelAfter(blitz, lines))).to.eql([1, 2, 2, 3, 9]);
    expect(gravityAt(blitz, 9, 0)).to.be.closeTo(1.07537, 1e-5);
  });
});

describe('TETR.IO’s attacks', () => {
  const quad = { lines: 4, spin: 'none', allClear: false, hasGarbage: false, combo: 0 } as const;
  const rowsFor = (clear: object, options = {}) =>
    attacksOf({ ...quad, difficultClears: 0, ...clear }, 1, Math.floor, optionsWith(options));

  it('send a charged back-to-back in three parts when it is broken', () => {
    expect(rowsFor({ lines: 2, difficultClears: 9 })).to.eql([3, 3, 2, 1]);
    expect(rowsFor({ lines: 2, difficultClears: 4 })).to.eql([1]);
  });

  it('grow with the back-to-back count only under chaining', () => {
    const byCount = (options: object) =>
      [1, 3, 8, 24].flatMap((difficultClears) => rowsFor({ difficultClears }, options));
    expect(byCount({})).to.eql([5, 5, 5, 5]);
    expect(byCount({ b2bchaining: true })).to.eql([5, 6, 7, 8]);
  });

  const arrival = (rows: number, seen = 0) => ({ frame: 0, confirmed: 0, rows, seen });
  const waitingIn = ({ traffic }: GarbageQueue) => traffic.waiting.map(({ rows }) => rows);

  it('cancel on their way those that the rival had not seen', () => {
    const queue = new GarbageQueue(optionsWith(), Infinity);
    queue.attack(2, 1);
    queue.attack(3, 2);
    queue.receive(arrival(5, 1));
    expect(waitingIn(queue)).to.eql([2]);
    expect(queue.traffic.sent).to.eql([2, 0]);
  });

  it('cancel double in the opening, which was a piece shorter before February 2025', () => {
    const leftAfter = (piece: number, date: number) => {
      const queue = new GarbageQueue(optionsWith({ openerphase: 14 }), date);
      queue.receive(arrival(10));
      queue.attack(4, piece);
      return waitingIn(queue)[0];
    };
    const [before, after] = [Date.UTC(2025, 0), Date.UTC(2026, 0)];
    expect([leftAfter(14, after), leftAfter(15, after), leftAfter(14, before)]).to.eql([2, 6, 6]);
  });
});
