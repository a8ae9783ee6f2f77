// Runs the examples in docs/engine.md. test/node/library.test.ts tests the rest of the behaviour.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { chromium } from '@playwright/test';
import { QUIET_FLAGS, requireBrowser } from '../../../scripts/browser.js';
import { ROOT, scriptOf } from '../../../scripts/programs.js';
import { startTestServer } from '../../support/server.ts';
import { node } from '../support.js';
import { project } from './installed.js';

const manual = readFileSync(join(ROOT, 'docs/engine.md'), 'utf8').replaceAll('\r\n', '\n');

/** Each block of code in a language. A comment after `console.log` is the line that it prints. */
function examplesIn(language) {
  const blocks = [...manual.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))];
  assert.ok(blocks.length > 0, `The manual has no example in ${language}.`);
  return blocks.map(({ 1: code, index }, number) => ({
    code,
    name: `example-${number + 1}`,
    heading: manual
      .slice(0, index)
      .match(/(?<=^#+ ).*/gm)
      .at(-1),
    printed: code.match(/(?<=console\.log\(.*\); \/\/ ).*/g),
  }));
}

const scripts = examplesIn('js');
const [html] = examplesIn('html');

/** Each line would pass if its type had been lost. */
const MISTAKES = `
  import { readLink, startGame, type State } from 'ochimono/engine';
  // @ts-expect-error
  startGame('lines').act('jump');
  // @ts-expect-error
  const state: State = await readLink('');`;

describe('the packed ochimono/engine', () => {
  const write = (name, text) => writeFileSync(join(project, name), text);
  write('index.html', html.code);
  write('mistakes.ts', MISTAKES);
  for (const { name, code } of scripts) {
    for (const extension of ['js', 'ts']) write(`${name}.${extension}`, code);
  }

  for (const { name, heading, printed } of scripts) {
    it(`prints what the manual says under "${heading}"`, () => {
      const { status, stdout, stderr } = node([join(project, `${name}.js`)]);
      assert.equal(status, 0, stderr);
      assert.deepEqual(stdout.trimEnd().split('\n'), printed);
    });
  }

  for (const [module, resolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    it(`has declarations that fit the examples, with ${resolution} resolution`, () => {
      const flags = `--noEmit --strict --skipDefaultLibCheck --target es2022 --module ${module} --moduleResolution ${resolution}`;
      const files = ['mistakes.ts', ...scripts.map(({ name }) => `${name}.ts`)];
      const args = [scriptOf('typescript'), ...flags.split(' '), ...files];
      const { status, stdout } = node(args, { cwd: project });
      assert.deepEqual([status, stdout], [0, '']);
    });
  }

  it('runs every example in a browser, as a plain module', async (t) => {
    const { url } = await startTestServer(t, { folder: project });
    const browser = await chromium.launch({ executablePath: requireBrowser(), args: QUIET_FLAGS });
    t.after(() => browser.close());
    const page = await browser.newPage();
    const lines = [];
    page.on('console', (message) => message.type() === 'log' && lines.push(message.text()));
    page.on('pageerror', (error) => lines.push(error.message));

    await page.goto(url);
    for (const { name } of scripts) await page.evaluate((path) => import(path), `./${name}.js`);
    assert.deepEqual(
      lines,
      [html, ...scripts].flatMap(({ printed }) => printed),
    );
  });

  it('exports what it promises, and nothing else', () => {
    const require = createRequire(join(project, 'package.json'));
    assert.deepEqual(Object.keys(require('ochimono/engine')).sort(), [
      'InputError',
      'readLink',
      'readReplay',
      'resolveBoard',
      'startGame',
    ]);
    for (const path of ['package.json', 'dist/index.html', 'lib/ochimono.js']) {
      assert.throws(() => require.resolve(`ochimono/${path}`), {
        code: 'ERR_PACKAGE_PATH_NOT_EXPORTED',
      });
    }
  });
});
