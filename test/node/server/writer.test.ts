import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { it } from 'node:test';
import { expect } from 'chai';
import { openPostgres } from '../../../server/store/database.ts';
import { Writer } from '../../../server/store/writer.ts';
import { atEnd, describeOnBoth, makeLocation, openTestDatabase } from '../../support/databases.ts';

const add = (id) => (db) => db.insertInto('processes').values({ id }).execute();
const idsIn = async (db) =>
  (await db.selectFrom('processes').select('id').orderBy('id').execute()).map(({ id }) => id);

function writerOf(db) {
  const errors = [];
  return {
    errors,
    writer: new Writer(
      db,
      (run) => setImmediate(run),
      (error) => errors.push(error),
    ),
  };
}

describeOnBoth('the writer', () => {
  it('drops a write that can never succeed, says so, and goes on', async () => {
    const db = await openTestDatabase();
    const [{ writer, errors }, answered] = [writerOf(db), []];
    for (const [at, id] of ['a', 'a', 'b'].entries())
      void writer.write(add(id)).then(() => answered.push(at));
    await writer.settled;
    expect([await idsIn(db), answered, errors.length, writer.isFailing]).to.eql([
      ['a', 'b'],
      [0, 2],
      1,
      false,
    ]);
  });

  it('gives up a connection that has gone silent, and writes through another', async (t) => {
    const { databaseUrl } = await makeLocation();
    if (!databaseUrl) return t.skip('SQLite has no connection.');
    const [url, links] = [new URL(databaseUrl), []];
    const port = Number(url.port);
    const proxy = createServer((near) => {
      const far = connect(port, '127.0.0.1');
      near.pipe(far).pipe(near);
      links.push(near, far);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    url.port = String(proxy.address().port);
    const db = await openPostgres(url.href, 1000);
    atEnd(async () => {
      await db.destroy();
      for (const socket of links) socket.destroy();
      proxy.close();
    });
    const { writer } = writerOf(db);
    await writer.write(add('a'));
    for (const socket of links) socket.unpipe();
    await writer.write(add('b'));
    expect(await idsIn(db)).to.eql(['a', 'b']);
  });
});
