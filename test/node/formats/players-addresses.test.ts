import { describe, it } from 'node:test';
import { expect } from 'chai';
import { parseRoute } from '../../../src/formats/links/route.ts';
import {
  makePlayerAddress,
  makeRankingAddress,
  parsePlayersPage,
} from '../../../src/formats/online/addresses.ts';
import { orRefusal } from '../../../src/formats/problem.ts';

const opened = (address) => orRefusal(() => parsePlayersPage(parseRoute(address)));

describe('the address of a page for strangers', () => {
  for (const [address, page] of [
    ['#/seek/chains', { page: 'seek', game: 'chains' }],
    ['#/match/lines/a-b', { page: 'match', game: 'lines', room: 'a-b' }],
    ['#/ranked/rush', { page: 'ranked', race: 'rush' }],
    ['#/top', { page: 'top', ranking: 'lines', period: 'all' }],
    [makeRankingAddress('dig', 'week'), { page: 'top', ranking: 'dig', period: 'week' }],
    [makePlayerAddress('山田 たろう'), { page: 'player', name: '山田 たろう' }],
    ['#/player', { page: 'player', name: undefined }],
    ['#/tv?utm_source=chat', { page: 'tv' }],
  ])
    it(`reads ${address}`, () => expect(opened(address)).to.eql(page));

  for (const [address, code] of [
    ['#/seek/chess', 'unknownGame'],
    ['#/ranked/zen', 'unknownPage'],
    ['#/top/dig/year', 'unknownPage'],
    ['#/match', 'unknownPage'],
    ['#/rooms/1', 'unknownPage'],
  ])
    it(`refuses ${address}`, () => expect(opened(address).problem.code).to.equal(code));
});
