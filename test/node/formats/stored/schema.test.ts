import { describe, it } from 'node:test';
import { expect } from 'chai';
import * as v from 'valibot';
import { storedFormat } from '../../../../src/formats/stored/schema.ts';
import { problemOf } from '../../../support/sample-saves.ts';

describe('a stored format with two migrations', () => {
  const format = storedFormat(v.object({ ticks: v.number() }), [
    ({ minutes }) => ({ seconds: minutes * 60 }),
    ({ seconds }) => ({ ticks: seconds * 60 }),
  ]);

  it('writes version 3', () => {
    expect(format.make({ ticks: 5 })).to.deep.equal({ version: 3, ticks: 5 });
  });

  it('brings each earlier version up to date', () => {
    expect(format.parse({ version: 1, minutes: 1 })).to.deep.equal({ ticks: 3600 });
    expect(format.parse({ version: 2, seconds: 1 })).to.deep.equal({ ticks: 60 });
    expect(format.parse({ version: 3, ticks: 1 })).to.deep.equal({ ticks: 1 });
  });

  it('checks what the migrations made', () => {
    expect(problemOf(() => format.parse({ version: 1 }))).to.deep.equal({
      code: 'damaged',
      where: 'ticks',
    });
  });

  it('refuses version 4 as newer', () => {
    expect(problemOf(() => format.parse({ version: 4 }))).to.deep.equal({ code: 'newerVersion' });
  });
});
