// The part of the save benchmark that runs in the browser.
import { makeSetup, makeVariant } from '../../src/catalogue/variant.ts';
import type { Action } from '../../src/engine/action.ts';
import { startGame, ticksOf } from '../../src/engine/game.ts';
import { Playback } from '../../src/engine/history/playback.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { UndoHistory } from '../../src/engine/history/undo.ts';
import { draw, makeRandom } from '../../src/engine/random.ts';
import { recordOf } from '../../src/formats/stored/record.ts';
import { bestTwoLike } from '../../src/storage/records/bests.ts';
import { recordName, records } from '../../src/storage/records/records.ts';
import { replayAt } from '../../src/storage/replays.ts';
import { GameSaver } from '../../src/storage/saves/game-saver.ts';
import { Slot } from '../../src/storage/saves/slot.ts';
import { nextOrder } from '../../src/storage/store/clock.ts';
import { database } from '../../src/storage/store/database.ts';
import { entriesUnder } from '../../src/storage/store/entries.ts';
import { writeAll } from '../../src/storage/store/writing.ts';

const TICKS_PER_ACTION = 6;
const SEEKS = 50;
const UNDOS = 100;

let written: unknown[] = [];
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value, key) {
  written.push([key, value]);
  return put.call(this, value, key);
};

async function timed<T>(work: () => T | Promise<T>) {
  const began = performance.now();
  const result = await work();
  return { result, ms: performance.now() - began };
}

/** A game in a slot of its own, saved at each of its first `pieces` locks. */
async function gameAt(seed: number, moves: Action[][], pieces: number) {
  const recording = new Recording(startGame(makeSetup({ game: 'lines', mode: 'zen' }, { seed })));
  const run = { id: `at-${pieces}`, challenge: null, presses: 0, faults: 0, splits: [] };
  const variant = makeVariant({ game: 'lines', mode: 'zen' });
  const save = { variant, run, game: recording.game, logs: recording.logs };
  const playPiece = () => {
    for (const action of moves[recording.game.players[0].pieces]) {
      for (let i = 0; i < TICKS_PER_ACTION; i++) recording.tick();
      recording.act(0, action);
    }
  };
  const saver = new GameSaver(run.id, run.id);
  for (let i = 0; i < pieces; i++) {
    playPiece();
    await saver.write(save);
  }
  return { saver, save, playPiece };
}

export async function measure(seed: number, moves: Action[][], lengths: number[], saves: number) {
  const games = await Promise.all(lengths.map((pieces) => gameAt(seed, moves, pieces)));
  const samples = [];
  for (const isHidden of [false, true]) {
    Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
    // In turn, so that both games meet the same load on the machine.
    for (let i = 0; i < saves; i++) {
      for (const [at, { saver, save, playPiece }] of games.entries()) {
        playPiece();
        written = [];
        const { ms } = await timed(() => saver.write(save));
        samples.push({ pieces: lengths[at], isHidden, ms, written });
      }
    }
  }
  written = [];

  const keys = (await database.query((store) => entriesUnder(store, ''))).map(([key]) => key);
  const { saver, save } = games[games.length - 1];
  const resumed = await timed(async () => {
    const [{ value }] = (await new Slot(save.run.id, () => undefined).open())!.saves;
    return new UndoHistory(new Recording(value.game, value.logs));
  });
  const undoMs = [];
  for (let i = 0; i < UNDOS; i++) undoMs.push((await timed(() => [...resumed.result.undo()])).ms);
  const record = recordOf(save, nextOrder(), Date.now());
  await saver.finish(record, save);
  const opened = await timed(async () => {
    const playback = new Playback(await replayAt(record), 0);
    Array.from(playback.survey());
    return playback;
  });
  const random = makeRandom(seed);
  const seekMs = [];
  for (let i = 0; i < SEEKS; i++) {
    const tick = draw(random, ticksOf(save.game));
    seekMs.push((await timed(() => opened.result.seek({ tick, logLength: 0 }))).ms);
  }
  return {
    samples,
    entriesBesideLogs: keys.filter((key) => !key.startsWith('block:')).length,
    resumeMs: resumed.ms,
    undoMs,
    openMs: opened.ms,
    seekMs,
    logBytes: save.logs[0].end.length,
  };
}

/** All that a start asks of storage, and the filing of a game, with so many records stored. */
export async function measureStarts(count: number, starts: number) {
  const variant = makeVariant({ game: 'lines', mode: 'marathon' });
  const saveOf = (id: string) => {
    const { game, logs } = new Recording(startGame(makeSetup(variant)));
    return { variant, run: { id, challenge: null, presses: 0, faults: 0, splits: [] }, game, logs };
  };
  const sample = recordOf(saveOf(''), 0, 0);
  const random = makeRandom(1);
  const old = Array.from({ length: count }, (_, order) => ({
    ...sample,
    id: `old-${order}`,
    order,
    score: draw(random, 1e6),
  }));
  await writeAll(
    old.map((record) => records.change(recordName(record), record)),
    new Map(),
  );
  const summed = await timed(() => bestTwoLike(sample));

  const slot = new Slot('lines/marathon', () => undefined);
  const [startMs, endMs]: number[][] = [[], []];
  for (let game = 0; game < starts; game++) {
    startMs.push((await timed(() => slot.open().then(() => bestTwoLike(sample)))).ms);
    const save = saveOf(`new-${game}`);
    const saver = new GameSaver(slot.name, save.run.id);
    await saver.write(save);
    endMs.push((await timed(() => saver.finish(recordOf(save, nextOrder(), Date.now()), save))).ms);
  }
  slot.close();
  return { summaryMs: summed.ms, startMs, endMs };
}
