import { expect } from 'chai';
import { dailyTries, noteDailyTry } from '../../../src/storage/daily.ts';
import { drillResults, mistakes, nameAfter, storms } from '../../../src/storage/training.ts';
import { fixture } from '../formats/sample-files.ts';
import { counted, imported, moveOut } from './backup-steps.ts';
import { raw, useEmptyStorage } from './harness.ts';

const SPRINT = '20270131/lines/game';
const result = (seed) => ({ date: 1, item: '', seed, isSolved: true });
const storm = (ms) => ({ date: 1, seed: 1, results: [true], ms });
const firstTry = async () => (await dailyTries.list()).get(SPRINT);

describe('training', () => {
  useEmptyStorage();

  it('opens whole as it was released', async () => {
    const stored = JSON.parse(await fixture('stored.json', 'training'));
    for (const [key, value] of Object.entries(stored)) await raw.set(key, value);
    await imported(await moveOut());
    for (const collection of [drillResults, storms, mistakes, dailyTries]) {
      const { prefix, make } = collection;
      const read = [...(await collection.list())].map(([name, value]) => [
        prefix + name,
        make(value),
      ]);
      expect(read)
        .to.have.length.above(0)
        .and.eql(Object.entries(stored).filter(([key]) => key.startsWith(prefix)));
    }
  });

  it('keeps results in order when the clock is put back, and reads only the last on request', async () => {
    let name = `lines/dig/${String(Date.now() + 1e9).padStart(15, '0')}.1`;
    await drillResults.put('lines/spin/1', result(9));
    for (const seed of [1, 2, 3])
      await drillResults.put((name = nameAfter('lines/dig/', name)), result(seed));
    const seedsRead = async (most) =>
      [...(await drillResults.list('lines/dig/', most)).values()].map(({ seed }) => seed);
    expect([await seedsRead(), await seedsRead(2), await seedsRead(3)]).to.eql([
      [1, 2, 3],
      [2, 3],
      [1, 2, 3],
    ]);
  });

  it('adds up two devices’ results, and takes the further of one run of Storm', async () => {
    await Promise.all([
      drillResults.put('lines/dig/1', result(1)),
      storms.put('lines/1', storm(9)),
      storms.put('lines/2', storm(1)),
    ]);
    const text = await moveOut();
    await Promise.all([
      drillResults.put('lines/dig/2', result(2)),
      storms.put('lines/1', storm(5)),
      storms.put('lines/2', storm(5)),
    ]);
    expect((await imported(text)).get('training')).to.eql(counted(1));
    expect([...(await drillResults.list()).values()]).to.eql([result(1), result(2)]);
    expect([...(await storms.list()).values()]).to.eql([storm(9), storm(5)]);
  });
});

describe('a daily try', () => {
  useEmptyStorage();

  it('is the first one, whatever follows and from whichever tab', async () => {
    await Promise.all([noteDailyTry(SPRINT, 'first'), noteDailyTry(SPRINT, 'second', 100)]);
    expect(await firstTry())
      .to.include({ run: 'first' })
      .and.not.have.property('result');
    await noteDailyTry(SPRINT, 'first', 900, false);
    expect(await firstTry()).to.include({ run: 'first', result: 900 });
  });

  it('is not begun on another day', async () => {
    await noteDailyTry(SPRINT, 'late', 100, false);
    expect(await firstTry()).to.equal(undefined);
  });

  const merged = async (theirs, ours) => {
    await dailyTries.put(SPRINT, { offset: 0, ...theirs });
    const text = await moveOut();
    await dailyTries.put(SPRINT, { offset: 0, ...ours });
    await imported(text);
    return (await firstTry()).result;
  };

  it('is the earlier of two devices’, or the one that has ended', async () => {
    const [early, late, begun] = [
      { date: 1, run: 'a', result: 900 },
      { date: 2, run: 'b', result: 100 },
      { date: 1, run: 'a' },
    ];
    expect([
      await merged(early, late),
      await merged(late, early),
      await merged(early, begun),
      await merged(begun, early),
    ]).to.eql([900, 900, 900, 900]);
  });
});
