import { expect } from 'chai';
import fc from 'fast-check';
import { outcomeOf } from '../../../../src/engine/game.ts';
import { ENTRY_KINDS, Log } from '../../../../src/engine/history/log.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { makeBase64 } from '../../../../src/formats/base64.ts';
import { deflate } from '../../../../src/formats/links/deflate.ts';
import { makeReplayData, parseReplayData } from '../../../../src/formats/links/shared-replay.ts';
import { MAX_FILE_BYTES } from '../../../../src/formats/stored/json.ts';
import { makeReplayFile, parseReplayFile } from '../../../../src/formats/stored/replay.ts';
import { MAX_TICKS } from '../../../../src/formats/stored/schema.ts';
import { labelled, record } from '../../../support/play.ts';
import {
  editsOf,
  fixture,
  PNG,
  rejectionOf,
  REWRITES,
  splicesOf,
  textOf,
  utf8,
} from '../../../support/sample-files.ts';
import { playedInStyle, STYLES } from '../../../support/sample-replays.ts';
import { plain } from '../../../support/sample-saves.ts';

const replay = labelled('lines/sprint', playedInStyle('lines/sprint', STYLES.quick, 1, 20));
const file = makeReplayFile(replay);
const data = await makeReplayData(replay);

const fromFile = async (bytes) => parseReplayFile(await textOf(bytes));
const fileProblem = (text) => rejectionOf(fromFile(utf8(text)));
const linkProblem = (text) => rejectionOf(parseReplayData(text));
const edited = (patch) => JSON.stringify({ ...JSON.parse(file), ...patch });

async function linkWithLog(actions, waits) {
  const parts = (await Promise.all([actions, waits].map(deflate))).map(makeBase64);
  const body = [data.split('.')[2], ...parts].join('.');
  return `2.${body.length}.${body}`;
}

describe('a replay file', () => {
  for (const [name, rewrite] of Object.entries({ 'no change': utf8, ...REWRITES })) {
    it(`opens after ${name}`, async () => {
      expect(plain(await fromFile(rewrite(file)))).to.deep.equal(plain(replay));
    });
  }

  it('is told from a backup, a picture, other JSON and an empty file', async () => {
    const others = [await fixture('backup.json'), '{"name":"ochimono-replay"}', '[1]', 'hi', ''];
    for (const bytes of [PNG, ...others.map(utf8)]) {
      expect(await rejectionOf(fromFile(bytes))).to.deep.equal({ code: 'otherKind' });
    }
  });

  it('is said to be cut short or damaged anywhere after its format', async () => {
    for (let end = file.indexOf(','); end < file.trim().length; end++) {
      expect(await fileProblem(file.slice(0, end))).to.deep.equal({ code: 'badJson' });
    }
  });

  it('is refused if its version or its rules are newer', async () => {
    expect(await fileProblem(edited({ version: 999 }))).to.deep.equal({ code: 'newerVersion' });
    const first = JSON.parse(await fixture('replay-file.json'));
    expect(await fileProblem(JSON.stringify({ ...first, rules: 999 }))).to.deep.equal({
      code: 'newerVersion',
    });
  });

  it('is refused beyond the limits of size, ticks, actions and depth', async () => {
    const huge = new Uint8Array(MAX_FILE_BYTES + 1);
    expect(await rejectionOf(fromFile(huge))).to.include({ what: 'size' });
    expect(await fileProblem(edited({ ticks: MAX_TICKS + 1 }))).to.include({ what: 'ticks' });
    const log = { $bytes: 'A'.repeat(27_000_000) };
    expect(await fileProblem(edited({ logs: [log] }))).to.include({ what: 'actions' });
    const deep = file.replace('{', `{"deep":${'['.repeat(50_000)}${']'.repeat(50_000)},`);
    expect(await fileProblem(deep)).to.include({ code: 'damaged' });
  });

  it('is refused by name or plays out, however it is cut or changed', async () => {
    let played = 0;
    const texts = fc.oneof(splicesOf(file), editsOf(file));
    const property = fc.asyncProperty(texts, async (text) => {
      if (!(await rejectionOf(fromFile(utf8(text)).then(playOut)))) played++;
    });
    await fc.assert(property, { seed: 1, numRuns: 900 });
    expect(played).to.be.within(50, 550);
  });
});

describe('a replay link', () => {
  for (const [name, style] of Object.entries(STYLES)) {
    it(`holds a whole Sprint in under 2,000 characters: ${name}`, async () => {
      const sprint = playedInStyle('lines/sprint', style, 1);
      const text = await makeReplayData(labelled('lines/sprint', sprint));
      expect(outcomeOf(sprint.game, 0)).to.equal('finished');
      expect(text).to.match(/^[\w.-]+$/);
      expect(`https://someone.example.org/ochimono/#/replay?data=${text}`.length).to.be.below(2000);
      expect(playOut(await parseReplayData(text))).to.deep.equal(sprint.game);
    });
  }

  it('gives back any logs, and a custom board', async () => {
    const runs = fc.record({
      wait: fc.oneof(fc.nat(3), fc.constantFrom(254, 255, 256, 510, 70_000)),
      seat: fc.nat(1),
      kind: fc.constantFrom(...ENTRY_KINDS),
      value: fc.constantFrom(0, 1, 255),
      times: fc.constantFrom(1, 2, 16, 17, 40),
    });
    const board = { rows: 'RRG...', queue: 'RG BB' };
    const start = labelled('chains/versus', record('chains/versus', board));
    const property = fc.asyncProperty(fc.array(runs), async (all) => {
      const logs = [new Log(), new Log()];
      for (const { wait, seat, kind, value, times } of all) {
        for (let i = 0; i < times; i++)
          logs[seat].append({ tick: logs[seat].end.tick + wait, kind, value });
      }
      const made = { ...start, logs, ticks: logs[0].end.tick + logs[1].end.tick + 5 };
      expect(plain(await parseReplayData(await makeReplayData(made)))).to.deep.equal(plain(made));
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('opens when wrapped, or followed by punctuation', async () => {
    const text = `${data.replace(/.{70}/g, '$&\r\n ')}).`;
    expect(plain(await parseReplayData(text))).to.deep.equal(plain(replay));
  });

  it('is known to be cut short anywhere', async () => {
    for (let end = 1; end < data.length; end++) {
      expect(await linkProblem(data.slice(0, end))).to.deep.equal({ code: 'cutShort' });
    }
  });

  it('is told from other text and from a newer layout', async () => {
    for (const text of ['', 'v115@vhAAgH', file]) {
      expect(await linkProblem(text)).to.deep.equal({ code: 'otherKind' });
    }
    expect(await linkProblem(`3${data.slice(1)}`)).to.deep.equal({ code: 'newerVersion' });
  });

  it('is refused if it is too long, or unpacks to too much', async () => {
    expect(await linkProblem(data.padEnd(100_001, 'A'))).to.include({ what: 'text' });
    const bomb = await linkWithLog(new Uint8Array(50_000_000), new Uint8Array());
    expect(await linkProblem(bomb)).to.include({ what: 'unpacked' });
    const runs = await linkWithLog(new Uint8Array(70_000).fill(0xf0), new Uint8Array(70_000));
    expect(await linkProblem(runs)).to.include({ what: 'actions' });
  });

  it('is refused if its actions and waits do not pair up', async () => {
    for (const waits of [[], [255], [1, 1]]) {
      const link = await linkWithLog(Uint8Array.of(3), Uint8Array.from(waits));
      expect(await linkProblem(link)).to.deep.equal({ code: 'damaged', where: 'log' });
    }
  });

  it('is refused by name or is the same game, however it is changed', async () => {
    const isSame = (read) => expect(plain(read)).to.deep.equal(plain(replay));
    const property = fc.asyncProperty(splicesOf(data), async (text) => {
      await rejectionOf(parseReplayData(text).then(isSame));
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
