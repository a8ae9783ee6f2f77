// Runs the tests of this folder in one process, since loading the source takes longer than most do.
// Each argument is part of the path of the files to run.
import { readdirSync } from 'node:fs';
import { beforeEach } from 'node:test';
import { speakEnglish } from '../support/english.ts';

const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => wanted.length === 0 || wanted.some((part) => file.includes(part)));
if (files.length === 0) throw new Error(`No test file has ${wanted.join(' or ')} in its path.`);
beforeEach(speakEnglish);
for (const file of files.sort()) await import(`./${file}`);
