import { expect } from 'chai';
import { Recording } from '../../../src/engine/history/recording.ts';
import { listRecords } from '../../../src/storage/records/records.ts';
import { listSaves, slotName, slotOf } from '../../../src/storage/saves/saves.ts';
import { tidySlot } from '../../../src/storage/saves/slot.ts';
import { newSave, plain, played, turned } from '../../support/sample-saves.ts';
import {
  contentsOf,
  failTransactions,
  fill,
  onPut,
  openSlot,
  playing,
  raw,
  resumed,
  savesIn,
  useEmptyStorage,
} from './harness.ts';

const expectSaved = async (...saves) =>
  expect((await savesIn()).map(plain)).to.deep.equal(saves.map(plain));

async function leaveSave(save = turned(newSave(), 1200)) {
  const game = playing(save);
  await game.write();
  return game;
}

/** Counts the bytes of log that are written from now on. */
function watchLog() {
  const written = { bytes: 0 };
  onPut((_, value) => {
    for (const { bytes } of value.logs ?? [value]) written.bytes += bytes?.length ?? 0;
  });
  return written;
}

const undoTo = (save, length) => (save.logs[0].cut({ length, tick: 0 }), save);

describe('a saved game', () => {
  useEmptyStorage();

  it('has a slot apart for a challenge and a custom board', () => {
    const setup = { game: 'lines', mode: 'zen' };
    expect([
      slotName(setup),
      slotName(setup, { challenge: true }),
      slotName(setup, { board: {} }),
    ]).to.deep.equal(['lines/zen', 'lines/zen/challenge', 'lines/zen/custom']);
  });

  it('is as it was at the call, without a wait for the write', async () => {
    const game = playing(played(newSave(), 20));
    void game.write();
    played(game.save, 20).run.splits.push(99);
    await expectSaved(played(newSave(), 20));
  });

  it('writes only the end of its log, even just after resuming', async () => {
    await leaveSave(turned(newSave(), 40_000));
    const game = await resumed();
    const written = watchLog();
    await game.write();
    turned(game.save, 400);
    await game.write();
    expect(written.bytes).to.equal(400);
    await expectSaved(game.save);
  });

  it('takes no more room for being saved often', async () => {
    const game = await leaveSave(newSave());
    for (let lock = 0; lock < 100; lock++) await (turned(game.save, 1), game.write());
    expect(await raw.keys('')).to.have.length(['clock', 'save'].length);
  });

  it('follows a log that was cut and has grown again, and gives back the room', async () => {
    const game = await leaveSave(newSave());
    for (let block = 0; block < 10; block++) await (turned(game.save, 200), game.write());
    turned(undoTo(game.save, 500), 300, 'ccw');
    const written = watchLog();
    await game.write();
    await tidySlot('lines/zen');
    expect([written.bytes, (await raw.keys('block:')).length]).to.eql([400, 3]);
    await expectSaved(game.save);
  });

  for (const [mishap, cause] of [
    ['storage was full', () => fill('block:')],
    ['storage was dead', () => failTransactions(Infinity)],
    ['storage was evicted', () => raw.clear],
  ]) {
    it(`is whole after the next write when ${mishap}`, async () => {
      const game = await leaveSave(turned(newSave(), 600));
      const end = cause();
      await (turned(game.save, 1000), game.write());
      await end();
      await (turned(game.save, 1), game.write());
      await expectSaved(game.save);
      expect(await raw.keys('save:')).to.have.length(1);
    });
  }

  it('is not undone by the retry of an earlier write', async () => {
    const game = playing(newSave());
    failTransactions(1);
    const first = game.write();
    await raw.all().catch(() => undefined);
    await Promise.all([first, (turned(game.save, 5), game.write())]);
    await expectSaved(game.save);
  });

  it('leaves nothing but a mark once it is discarded, and spares the challenge beside it', async () => {
    const challenge = newSave('lines/zen', 'other');
    challenge.run.challenge = { beat: null };
    await leaveSave(turned(challenge, 300));
    await (await leaveSave()).discard();
    await tidySlot('lines/zen');
    expect(await raw.keys('block:lines/zen:')).to.eql([]);
    expect((await listSaves()).map(({ slot }) => slot)).to.eql(['lines/zen/challenge']);
    expect(await savesIn('lines/zen/challenge')).to.have.length(1);
  });

  it('is not written over by a game that began while it could not be read', async () => {
    const { save } = await leaveSave();
    const mend = failTransactions(Infinity);
    expect(await contentsOf()).to.eql({ saves: [], isUnread: true });
    mend();
    const other = await leaveSave(newSave('lines/zen', 'other'));
    await expectSaved(other.save, save);
  });

  for (const [what, spoil, problem] of [
    [
      'has lost a block',
      async () => raw.delete((await raw.keys('block:'))[0]),
      { code: 'damaged', where: 'logs.0' },
    ],
    [
      'is of a later release',
      async () => raw.patch((await raw.keys('save:'))[0], { version: 99 }),
      { code: 'newerVersion' },
    ],
  ]) {
    it(`that ${what} is named and left, and a new game is saved beside it`, async () => {
      await leaveSave(turned(newSave(), 40_000));
      await spoil();
      const before = await raw.all();
      expect((await contentsOf()).refusal.problem).to.eql(problem);
      const other = await leaveSave(newSave('lines/zen', 'other'));
      await expectSaved(other.save);
      await other.discard();
      await tidySlot('lines/zen');
      expect({ ...(await raw.all()), clock: before.clock }).to.deep.include(before);
    });
  }

  it('is listed in the order of writing, without its damaged neighbour', async () => {
    const games = ['lines/zen', 'chains/zen', 'lines/dig'].map((name) =>
      playing(newSave(name, name[0] + name[7])),
    );
    for (const game of [...games, games[0]]) await game.write();
    await raw.patch((await raw.keys('save:lines/dig'))[0], { game: 5 });
    expect((await listSaves()).map(({ slot }) => slot)).to.eql(['lines/zen', 'chains/zen']);
  });
});

describe('two tabs on one slot', () => {
  useEmptyStorage();

  it('find it busy until one takes over, and the other is then told', async () => {
    const first = await openSlot();
    await leaveSave();
    const second = await openSlot();
    expect(second.contents).to.equal(null);
    expect((await second.slot.open(true)).saves).to.have.length(1);
    await first.taken;
    await first.slot.open(true);
    await second.taken;
  });

  it('do not find it busy after a slot was closed while opening', async () => {
    const { slot } = await openSlot();
    void slot.open();
    slot.close();
    expect((await openSlot()).contents.saves).to.eql([]);
  });

  it('leave one game when one plays on, however the other lingers', async () => {
    const first = await leaveSave();
    const second = await resumed();
    await (turned(second.save, 5), second.write());
    expect([await first.saver.isOvertaken(), await second.saver.isOvertaken()]).to.eql([
      true,
      false,
    ]);
    first.save.game.players[0].tick += 60;
    await first.write();
    await expectSaved(second.save);
    expect(await listSaves()).to.have.length(1);
    await tidySlot('lines/zen');
    expect(await raw.keys('save:')).to.have.length(1);
  });

  it('do not overtake each other by only looking', async () => {
    const first = await leaveSave();
    await (await resumed()).write();
    expect(await first.saver.isOvertaken()).to.equal(false);
    await (turned(first.save, 5), first.write());
    await expectSaved(first.save);
  });

  it('do not part while only a bot moves', async () => {
    const save = newSave('lines/versus', 'match', { rival: 'lines' });
    await playing(save).write();
    for (const tab of [await resumed(slotOf(save)), await resumed(slotOf(save))]) {
      new Recording(tab.save.game, tab.save.logs).act(1, 'cw');
      await tab.write();
    }
    expect(await savesIn(slotOf(save))).to.have.length(1);
  });

  for (const [how, play] of Object.entries({
    'plays differently': (save) => turned(save, 300, 'ccw'),
    'only takes moves back': (save) => undoTo(save, 700),
  })) {
    it(`keep both games when one ${how}`, async () => {
      const first = await leaveSave();
      const second = await resumed();
      await (play(second.save), second.write());
      await tidySlot('lines/zen');
      await (turned(first.save, 5), first.write());
      await expectSaved(first.save, second.save);
    });
  }

  it('keep a continuation whole though the other tab has ended the game', async () => {
    const first = await leaveSave();
    await (await resumed()).finish(1);
    await tidySlot('lines/zen');
    expect(await raw.keys('block:')).to.eql([]);
    await (turned(first.save, 5), first.write());
    await expectSaved(first.save);
    await first.finish(2);
    expect((await listRecords('lines', 'zen')).map(({ id }) => id)).to.eql(['first~2', 'first~1']);
  });
});
