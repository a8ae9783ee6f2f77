import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { ENTRY_KINDS, Log } from '../../../../src/engine/history/log.ts';
import { hasValue } from '../../../../src/engine/history/packed-log.ts';

const entriesOf = (log, from) =>
  [...log.entries(from)].map(({ tick, kind, value }) => ({
    tick,
    kind,
    ...(value !== undefined && { value }),
  }));

function logOf(entries) {
  const log = new Log();
  for (const entry of entries) log.append(entry);
  return log;
}

const left = (tick) => ({ tick, kind: 'left' });

describe('The packed log', () => {
  it('keeps its stored format', () => {
    expect(ENTRY_KINDS.join(' ')).to.equal(
      'left right down drop cw ccw half hold receiveNext receive target presence press release',
    );
    expect([...logOf([{ tick: 3, kind: 'receiveNext' }]).bytes()]).to.eql([0x38]);
    expect([...logOf([{ tick: 16, kind: 'receive', value: 31 }]).bytes()]).to.eql([0xf9, 1, 31]);
    const packed = [14, 15, 142, 143].map((wait) => [...logOf([left(wait)]).bytes()]);
    expect(packed).to.eql([[0xe0], [0xf0, 0], [0xf0, 127], [0xf0, 128, 1]]);
  });

  it('reads back from its bytes whatever was appended', () => {
    const step = fc.tuple(
      fc.oneof(fc.nat(20), fc.nat(300), fc.nat(2 ** 31 - 1)),
      fc.constantFrom(...ENTRY_KINDS),
      fc.nat(255),
    );
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        let tick = 0;
        const entries = steps.map(([wait, kind, value]) => ({
          tick: (tick += wait),
          kind,
          ...(hasValue(ENTRY_KINDS.indexOf(kind)) && { value }),
        }));
        const log = logOf(entries);
        const copy = new Log(log.bytes());
        expect(entriesOf(copy)).to.eql(entries);
        expect(copy.end).to.eql(log.end);
      }),
      { seed: 1 },
    );
  });

  it('reads on from a mark, and can be cut there', () => {
    const log = logOf([left(100)]);
    const mark = log.end;
    log.append(left(500));
    expect(entriesOf(log, mark)).to.eql([left(500)]);
    log.cut(mark);
    log.append(left(101));
    expect(entriesOf(log)).to.eql([left(100), left(101)]);
  });

  it('refuses an entry that is out of order, and stays as it was', () => {
    const log = logOf([left(10)]);
    for (const tick of [8, 10.5, NaN]) expect(() => log.append(left(tick))).to.throw(RangeError);
    log.append(left(10));
    expect(entriesOf(log)).to.eql([left(10), left(10)]);
  });

  it('comes in chunks that join up, even through the middle of an entry', () => {
    const log = logOf([left(1), left(1000), left(1001)]);
    expect([...log.bytes(0, 2), ...log.bytes(2)]).to.eql([...log.bytes()]);
    expect(log.bytes(0, 2)).to.have.length(2);
  });

  it('refuses an entry that is cut short or never ends', () => {
    for (const bytes of [[0xf0], [0x09], [0, 0xf0, 128], [0xf0, ...Array(9).fill(255), 0]]) {
      expect(() => new Log(Uint8Array.from(bytes))).to.throw(RangeError, 'Unfinished log entry');
    }
  });
});
