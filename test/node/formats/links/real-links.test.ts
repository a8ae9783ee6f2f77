import { describe, it } from 'node:test';
import { expect } from 'chai';
import { decoder, encoder } from 'tetris-fumen';
import { readText } from '../../../../src/formats/links/read.ts';
import { parseRoute } from '../../../../src/formats/links/route.ts';
import { mergedRows } from '../../../../src/formats/study.ts';
import { normalised } from '../../../../src/formats/text.ts';
import { describeProblem } from '../../../../src/words/problems.ts';
import { problemOf, studyIn, write } from './opening.ts';

const rowsOn = (page) => mergedRows('chains', page).join(' ');

describe('a link that is put after link= as it is', () => {
  for (const link of [
    'v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC',
    'https://puyonexus.com/chainsim/?w=3&h=6&chain=444577',
    'puyonexus.com/chainsim/?w=3&h=6&chain=444577',
  ]) {
    it(`keeps its own + and &: ${link}`, () => {
      const escaped = [encodeURIComponent(link), new URLSearchParams({ link }).toString().slice(5)];
      for (const text of [link, ...escaped]) {
        expect(studyIn(parseRoute(`#/open?link=${text}`).text)).to.eql(studyIn(link));
        expect(studyIn(`#/open?link=${text}`)).to.eql(studyIn(link));
      }
    });
  }
});

describe('a nuisance drop', () => {
  it('has a page of its own among the moves of a puyop link', () => {
    const { study, leftOut } = readText('puyop.com/s/_3uh83U3s', 'lines');
    const [, , second, drop, third] = study.pages;
    expect(study.pages[0].board.queue).to.eql(['RY', 'YB', 'RY']);
    expect([second, drop, third].map(rowsOn)).to.eql([
      'B..... YYR...',
      'O..... BO.... YYR...',
      'O.R... BOY... YYR...',
    ]);
    expect(leftOut).to.equal(undefined);
  });

  it('may fill whole rows, in either simulator’s digits', () => {
    const lastOf = (link) => rowsOn(studyIn(link).pages.at(-1));
    expect(lastOf('puyop.com/s/_]U[U')).to.equal('.OOOOO OOOOOO');
    expect(lastOf('ishikawapuyo.net/simu/ps.html?_yp')).to.equal('.OO..O OOOOOO OOOOOO');
  });

  it('is named as left out of a puzzle, whose field and pairs are kept', () => {
    const link = 'ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1a3q1__u03';
    const { study, leftOut } = readText(link, 'lines');
    expect(study).to.eql(studyIn(link.replace('a3', '')));
    expect(leftOut).to.eql({ code: 'dropLeftOut', afterPairs: 1 });
  });
});

describe('Puyo Nexus', () => {
  for (const link of [
    'https://puyonexus.com/chainsim/??444577',
    'http://www.puyonexus.net/chainsim/??(6,12)444577',
    'puyonexus.net/chainsim/index.php??(6,12,1)444577',
    'https://puyonexus.com/chainsim/chainimage.php?chain=(6,12)444577',
    'https://puyonexus.github.io/puyosim/releases/4.2.1/?chain=444577',
    `https://puyonexus.com/chainsim/?hr=2&chain=${'0'.repeat(78)}444577`,
  ]) {
    it(`is read in an older form: ${link.slice(0, 70)}`, () => {
      const { study, leftOut } = readText(link, 'lines');
      expect([study.pages[0].board.rows, study.pages[0].board.height, leftOut]).to.eql([
        ['RRRBGG'],
        12,
        undefined,
      ]);
    });
  }

  it('takes the size from the brackets', () => {
    expect(studyIn('puyonexus.com/chainsim/??(3,6)444577').pages[0].board).to.deep.include({
      rows: ['RRR', 'BGG'],
      height: 6,
    });
  });

  it('says how many blobs of a second hidden row are left out', () => {
    const link = `puyonexus.com/chainsim/?w=3&h=6&hr=2&chain=440${'577'.repeat(7)}`;
    const { study, leftOut } = readText(link, 'lines');
    expect([study.pages[0].board.rows.length, leftOut]).to.eql([
      7,
      { code: 'rowLeftOut', count: 2 },
    ]);
  });

  it('names a picture as a key in its database', () => {
    for (const type of ['png', 'gif']) {
      const link = `https://puyonexus.com/chainsim/image/Ab3xZ.${type}`;
      expect(problemOf(() => studyIn(link))).to.eql({ code: 'databaseLink' });
    }
  });
});

describe('a fumen quiz', () => {
  it('is written again as short as it was, however often it holds', () => {
    const queue = 'TIOSZJL'.repeat(4);
    // Always the second piece, by way of the hold.
    const pages = [...queue.slice(1, 15)].map((type, at) => ({
      comment: at === 0 ? `#Q=[](T)${queue.slice(1)}` : undefined,
      operation: {
        type: at % 2 === 1 ? queue[at - 1] : type,
        rotation: 'spawn',
        x: 1 + 4 * (at % 2),
        y: 3 * (at >> 1),
      },
    }));
    const fumen = encoder.encode(pages);
    const written = write('fumen', studyIn(fumen));
    expect(studyIn(written)).to.eql(studyIn(fumen));
    expect(written.split('?').slice(1).join('?').length).to.be.at.most(fumen.length);
    expect(decoder.decode(written)).to.have.length(14);
  });

  for (const [comment, queue, text] of [
    ['#Q=[](T)IO hello', 'TIO', 'hello'],
    ['#Q=[](T)IO is it so?', 'TIO', 'is it so?'],
    ['#Q=[](T)IO開幕', 'TIO', '開幕'],
    ['#Q=[](T) I O;hello', 'TIO', 'hello'],
  ]) {
    it(`may have text after it: ${comment}`, () => {
      const [page] = studyIn(encoder.encode([{ comment }])).pages;
      expect([page.board.queue.join(''), page.comment]).to.eql([queue, text]);
    });
  }
});

describe('a message', () => {
  it('has no word from the inside of a format', () => {
    for (const where of ['deflate', 'base64', 'JSON', 'log.1', 'game.players.0', 'setup.seats']) {
      expect(describeProblem({ code: 'damaged', where })).not.to.contain(where);
    }
  });
});

describe('text with a long run of accents', () => {
  it('is normalised a little at a time, and never in the middle of a character', () => {
    const accents = '\u0301\u0316'.repeat(64);
    // Whole, every accent below would be sorted before every accent above.
    expect(normalised(accents)).to.equal(('\u0316'.repeat(32) + '\u0301'.repeat(32)).repeat(2));
    expect(normalised(`Ｒ${'𝐑'.repeat(100)}`)).to.equal('R'.repeat(101));
  });
});
