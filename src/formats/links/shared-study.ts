import { checkLimit } from '../problem.ts';
import { makeJson, parseJson } from '../stored/json.ts';
import { makeWork, parseWork } from '../stored/lab-work.ts';
import { workOn, type StudyAtPage } from '../study-edits.ts';
import { makePacked, MAX_LINK_LENGTH, MAX_PART_BYTES, parsePacked } from './packed.ts';

/** Its one part is stored work with nothing to undo, so it shares that format's migrations. */
const LINK_VERSION = 1;

/** Rejects with a FormatError if the link would be too long to open. */
export async function makeStudyAddress({ study, at }: StudyAtPage): Promise<string> {
  const json = new TextEncoder().encode(makeJson(makeWork(workOn(study, at))));
  checkLimit('unpacked', json.length, MAX_PART_BYTES);
  const data = await makePacked(LINK_VERSION, [json]);
  checkLimit('text', data.length, MAX_LINK_LENGTH);
  return `#/lab/${study.game}?tree=${data}`;
}

export async function parseStudyData(text: string): Promise<StudyAtPage> {
  const { parts } = await parsePacked(text, LINK_VERSION, [1]);
  const { study, at } = parseWork(parseJson(new TextDecoder().decode(parts[0])));
  return { study, at };
}
