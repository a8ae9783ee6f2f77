import { expect } from 'chai';
import { storageErrors } from '../../../src/storage/errors.ts';
import { database } from '../../../src/storage/store/database.ts';
import { errors, failTransactions, fill, raw, replace, useEmptyStorage } from './harness.ts';

const transact = (mode, work) => database.transact(mode, work);

const putBoth = async (store) => {
  store.put(1, 'a');
  store.put(2, 'b');
};

describe('a transaction', () => {
  useEmptyStorage();

  it('is tried again after the connection closed silently', async () => {
    await transact('readonly', async (store) => store.transaction.db.close());
    expect(await transact('readwrite', putBoth)).to.equal(true);
    expect(await raw.all()).to.deep.equal({ a: 1, b: 2 });
  });

  it('is tried again after an abort that gives no reason', async () => {
    let tries = 0;
    const committed = await transact('readwrite', async (store) => {
      store.put(++tries, 'tries');
      if (tries === 1) store.transaction.abort();
    });
    expect(committed).to.equal(true);
    expect(await raw.get('tries')).to.equal(2);
  });

  it('is tried again when opening never answers', async () => {
    const mend = failTransactions(2);
    await transact('readonly', async () => undefined);
    mend();
    const restore = replace(IDBFactory.prototype, 'open', () => (restore(), {}));
    expect(await transact('readwrite', putBoth)).to.equal(true);
    expect(await raw.get('b')).to.equal(2);
  });

  for (const when of ['before', 'after']) {
    it(`begun just ${when} the page is cached gives way, and is made on its return`, async () => {
      const turn = (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
      let tries = 0;
      let begin;
      const begun = new Promise((resolve) => (begin = resolve));
      if (when === 'after') turn('pagehide');
      const committed = transact('readwrite', (store) => begin(store.put(++tries, 'tries')));
      await begun;
      if (when === 'before') turn('pagehide');
      const whileAway = await raw.all();
      turn('pageshow');
      expect([whileAway, await committed, await raw.get('tries')]).to.eql([{}, true, 2]);
    });
  }

  it('changes nothing if a part of it fails', async () => {
    fill('b');
    expect(await transact('readwrite', putBoth)).to.equal(false);
    expect(await raw.all()).to.deep.equal({});
  });

  it('reports each kind of error once, and keeps it for as long as it lasts', async () => {
    fill();
    for (let i = 0; i < 2; i++) await transact('readwrite', putBoth);
    failTransactions(Infinity);
    replace(IDBFactory.prototype, 'open', () => {
      throw new DOMException('', 'SecurityError');
    });
    for (let i = 0; i < 2; i++) expect(await transact('readwrite', putBoth)).to.equal(false);

    expect(errors).to.have.members(['full', 'unavailable']);
    expect([...storageErrors.value.keys()]).to.deep.equal(errors);
  });
});
