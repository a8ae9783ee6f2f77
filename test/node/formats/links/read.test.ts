import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { encoder } from 'tetris-fumen';
import { readText } from '../../../../src/formats/links/read.ts';
import { problemOf, studyIn } from './opening.ts';

const PUYOP = 'https://www.puyop.com/s/pg0ra09i0_0q1C';
const PUZZLE = 'https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_q1__u03';
const NEXUS = 'https://puyonexus.com/chainsim/?w=4&h=8&chain=40007561';
const FUMEN = 'https://fumen.zui.jp/?v115@vhGWPJZkBflB9sB0rBTtBKVB';
const LAB = 'https://example.org/app/#/lab/chains?board=R...../RRG...';
const LINKS = [PUYOP, PUZZLE, NEXUS, FUMEN, LAB];

describe('a pasted link', () => {
  const pastings = {
    'without its scheme': (link) => link.replace(/https:\/\/(www\.)?/, ''),
    'percent-encoded': (link) => encodeURIComponent(link),
    'percent-encoded twice': (link) => encodeURIComponent(encodeURIComponent(link)),
    'wrapped over lines': (link) => `${link.slice(0, -9)}\r\n  ${link.slice(-9)}\n`,
    'in quotes': (link) => ` "${link}" `,
    'before a full stop': (link) => `${link}.`,
    'inside a sentence': (link) => `Look at ${link} and tell me (soon).`,
    'in Markdown': (link) => `[this one](${link}), please`,
    'in Japanese brackets': (link) => `これ「${link}」を見て。`,
    'before Japanese': (link) => `${link}（すごい）`,
    'before a summary': (link) => `${link}\n14 chain, 85,480 points`,
    'before a Japanese summary': (link) => `${link}\n14連鎖 85,480点`,
    'before a word that cannot be part of it': (link) => `${link}\nThanks!`,
    'inside an address that opens it': (link) =>
      `https://example.org/#/open?link=${encodeURIComponent(link)}`,
    'inside such an address, unencoded': (link) => `#/open?link=${link}`,
  };
  for (const [how, paste] of Object.entries(pastings)) {
    it(`opens the same ${how}`, () => {
      for (const link of LINKS) {
        const expected = readText(link, 'lines');
        expect(readText(paste(link), 'lines'), link).to.deep.equal(expected);
      }
    });
  }

  it('is handed on as a route when it is ours', () => {
    const hashes = {
      [LAB]: '#/lab/chains?board=R...../RRG...',
      'Beat me: #/play/lines/sprint?seed=7.': '#/play/lines/sprint?seed=7',
      '#/lab/lines?queue=T I O': '#/lab/lines?queue=T+I+O',
    };
    for (const [text, hash] of Object.entries(hashes))
      expect(readText(text, 'lines')).to.deep.equal({ kind: 'route', hash });
  });

  it('gives a study, a route or a named problem however it is mutated', () => {
    const edit = fc.tuple(fc.nat(), fc.nat(3), fc.string({ maxLength: 3 }));
    const seen = new Set();
    fc.assert(
      fc.property(
        fc.constantFrom(...LINKS),
        fc.array(edit, { minLength: 1, maxLength: 3 }),
        (link, edits) => {
          for (const [back, cut, added] of edits) {
            const at = link.length - (back % 30);
            link = link.slice(0, at) + added + link.slice(at + cut);
          }
          seen.add(problemOf(() => readText(link, 'lines'))?.code ?? 'opened');
        },
      ),
      { seed: 6, numRuns: 1500 },
    );
    expect([...seen]).to.include.members(['opened', 'damaged', 'cutShort']);
  });
});

describe('a Chains link', () => {
  it('shows its field as given, then each move on the field resolved so far', () => {
    // A floating R, then RR upright in column 0, RG flat in columns 0 and 1, BB, and YY unplaced.
    const { pages } = studyIn('puyop.com/s/800000_081ac8i0');
    const shown = pages.map(({ board, piece }) => [
      board.rows.join('/'),
      piece.map(({ kind, x, y }) => `${kind}${x}${y}`).join(' '),
      board.queue.join(' '),
    ]);
    expect(shown).to.deep.equal([
      ['R...../......', '', 'RR RG BB YY'],
      ['R.....', 'R01 R02', 'RG BB YY'],
      ['R...../R...../R.....', 'R03 G10', 'BB YY'],
      ['.G....', 'B00 B01', 'YY'],
    ]);
  });

  it('puts a child that faces down under its axis', () => {
    expect(studyIn('puyop.com/s/_1c').pages[1].piece).to.deep.equal([
      { x: 0, y: 1, kind: 'R' },
      { x: 0, y: 0, kind: 'G' },
    ]);
  });

  it('has a goal if it is a puzzle', () => {
    const [{ goal }] = studyIn(PUZZLE.replace('ishikawapuyo.net', 'ips.karou.jp')).pages;
    expect(goal).to.deep.equal({ kind: 'links', of: 'all', n: 3, orMore: false });
  });

  it('has the size that Puyo Nexus gives', () => {
    const [{ board }] = studyIn(NEXUS).pages;
    expect(board).to.deep.include({ width: 4, height: 8, rows: ['R...', 'GBYO'] });
  });
});

describe('a fumen', () => {
  for (const text of [
    'D115@vhGWPJZkB?flB9sB0rBTtBKVB',
    'x.io/?a=1&d=m115%40vhGWPJZkBflB9sB0rBTtBKVB&b=2',
  ]) {
    it(`opens as ${text}`, () => {
      expect(studyIn(text)).to.deep.equal(studyIn(FUMEN));
    });
  }

  it('takes each piece of a quiz from the queue or the hold', () => {
    const pageOf = (type, x) => ({ operation: { type, rotation: 'spawn', x, y: 5 } });
    const pages = [pageOf('I', 1), pageOf('O', 4), pageOf('T', 7)];
    pages[0].comment = '#Q=[](T)IOSZ';
    const study = studyIn(encoder.encode(pages));
    const supplies = study.pages.map(({ board }) => `${board.hold} ${board.queue.join('')}`);
    expect(supplies).to.deep.equal(['T OSZ', 'T SZ', 'S Z']);
  });
});

describe('board text', () => {
  const boards = [
    ['  ｒ_____\r\n  rrg___\r\n', 'chains', { rows: ['R.....', 'RRG...'] }],
    ['XXXX..XXXX\nqueue: T I O\nHold: t', 'lines', { queue: ['T', 'I', 'O'], hold: 'T' }],
    ['RGB\nheight: 8', 'chains', { width: 3, height: 8 }],
    ['Try this:\n```text\nRRG...\n```\nNice?', 'chains', { rows: ['RRG...'] }],
    ['```rgb\nrrg\n```', 'chains', { rows: ['RGB', 'RRG'] }],
    ['RRG...\n14 chain, 85,480 points', 'chains', { rows: ['RRG...'] }],
    ['「RRG...」\n14連鎖、85,480点', 'chains', { rows: ['RRG...'] }],
    ['OO....', 'chains', { width: 6 }],
    ['RR........', 'chains', { width: 10, height: 20 }],
  ];
  for (const [text, game, board] of boards) {
    it(`reads ${JSON.stringify(text)} as ${game}, whichever game is preferred`, () => {
      for (const preferred of ['lines', 'chains']) {
        const study = studyIn(text, preferred);
        expect(study.game).to.equal(game);
        expect(study.pages[0].board).to.deep.include(board);
      }
    });
  }

  it('is of the preferred game when letters and width suit both', () => {
    for (const game of ['lines', 'chains']) expect(studyIn('OO........', game).game).to.equal(game);
  });
});

describe('text that cannot be opened', () => {
  const nested = (depth) =>
    depth === 0 ? PUYOP : `#/open?link=${encodeURIComponent(nested(depth - 1))}`;
  const causes = {
    nothingToOpen: [
      '',
      ' \n',
      '#/open?link=',
      '```\n```',
      '14 chain, 85,480 points',
      'hello world',
    ],
    mixedGames: ['RRTT......', 'RRG...\nqueue: T I'],
    raggedRows: ['RRG...\nRRG..'],
    unknownLetter: ['RRQ...'],
    badNumber: ['RGB\nheight: tall', NEXUS.replace('w=4', 'w=99')],
    badHeight: [`puyop.com/s/${'1'.repeat(40)}`, NEXUS + '0'.repeat(40)],
    unsupportedCell: ['puyop.com/s/=rg', 'puyop.com/s/17', PUZZLE.replace('?', '?~'), `${NEXUS}A`],
    databaseLink: ['https://puyonexus.com/chainsim/chain/abc12'],
    unknownAddress: ['https://example.org/board', 'example.com/x'],
    unknownPage: ['https://example.org/#/nowhere'],
    unknownGoal: [PUZZLE.replace('u03', 'Z03')],
    otherKind: ['v105@7eEfAA'],
    unclearEnd: ['puyop.com/s/pg0\nra'],
    tooNested: [nested(7)],
    badLink: ['puyop.com/s/pg$0', 'puyop.com/s/_0e', 'v115@vh$AAgH'],
    damaged: ['v115@vhABAA'],
    cutShort: [
      ...['v115@', FUMEN.slice(0, -1), FUMEN.slice(0, -3), 'puyop.com/s/', 'puyop.com/s/pg0…'],
      ...[PUYOP.slice(0, -1), PUZZLE.slice(0, -1), PUZZLE.slice(0, -5), NEXUS.slice(0, -8)],
    ],
    tooLarge: [
      ...['R'.repeat(1e6), '.'.repeat(1e5), `v115@${'A'.repeat(1e5)}`],
      ...[`v115@${`vh/${'AgH'.repeat(64)}`.repeat(32)}`, `puyop.com/s/_${'08'.repeat(1001)}`],
    ],
  };
  for (const [code, texts] of Object.entries(causes)) {
    it(`is refused as ${code}`, () => {
      for (const text of texts)
        expect(problemOf(() => readText(text, 'lines'))?.code, text.slice(0, 70)).to.equal(code);
    });
  }
});
