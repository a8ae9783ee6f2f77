import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, it } from 'node:test';
import { findBrowser } from '../../scripts/browser.js';
import { requireProgram } from '../../scripts/find-program.js';
import { folderWith } from './support.js';

describe('finding a browser', () => {
  const folder = folderWith({ 'google-chrome': '', chosen: '' });
  const [onPath, chosen] = [join(folder, 'google-chrome'), join(folder, 'chosen')];
  for (const program of [onPath, chosen]) chmodSync(program, 0o755);
  const PATH = [folderWith({ 'chromium/not-a-program': '' }), folder].join(delimiter);

  it('takes CHROME_PATH first, then a program on PATH', () => {
    assert.equal(findBrowser({ PATH, CHROME_PATH: chosen }), chosen);
    assert.equal(findBrowser({ PATH }), onPath);
  });

  it('refuses a wrong CHROME_PATH and does not pick another browser', () => {
    assert.throws(() => findBrowser({ PATH, CHROME_PATH: folder }), /CHROME_PATH .* not a program/);
  });
});

describe('finding another program', () => {
  it('looks on PATH, and says how to install one that is missing', () => {
    const PATH = folderWith({ 'some-server': '' });
    assert.throws(() => requireProgram('some-server', { PATH }), /apt-get install some-server/);
    chmodSync(join(PATH, 'some-server'), 0o755);
    assert.equal(requireProgram('some-server', { PATH }), join(PATH, 'some-server'));
  });
});
