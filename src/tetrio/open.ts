// All that the app asks of a file's text. The answers are plain data, and the refusals FormatErrors.
import type { Transcript } from '../bots/review/transcript.ts';
import { damaged, FormatError, orRefusal, type Problem } from '../formats/problem.ts';
import { parseJson } from '../formats/stored/json.ts';
import { controlsOf, isConfig, type ImportedControls } from './controls.ts';
import { rawOptionsOf, type Totals } from './recording.ts';
import { gameOf, isReplayFile, parseReplayFile, type ReplayFile } from './replay-file.ts';
import { playRound, totalsOf } from './round.ts';
import { transcriptOf } from './transcript.ts';

/** The players of a larger room are not all offered as a source of handling. */
const MOST_HANDLINGS = 8;
/** Far deeper than a real file, even if its names are full of brackets. */
const MOST_DEPTH = 10_000;

export interface SeatSummary extends Totals {
  name: string;
  score: number;
  /** The file's word for how the game ended, such as `winner` or `topout`. */
  ending: string | null;
}

export type RoundSummary = { seats: SeatSummary[]; ticks: number } | { problem: Problem };

export interface ReplaySummary extends Pick<ReplayFile, 'mode' | 'date' | 'isMatch' | 'refusal'> {
  kind: 'replay';
  /** Empty if the file has a `refusal`. */
  rounds: RoundSummary[];
  handlings: { name: string; controls: ImportedControls }[];
}

export type Opened = ReplaySummary | { kind: 'config'; controls: ImportedControls };

/** One player's round of a file from another game. */
export interface ImportedGame {
  transcript: Transcript;
  /** By seat. */
  names: string[];
  isRace: boolean;
}

function summaryOf(file: ReplayFile, round: number): RoundSummary {
  const played = orRefusal(() => playRound(file, round));
  if (played instanceof FormatError) return { problem: played.problem };
  return {
    ticks: Math.max(...played.map(({ recording }) => recording.frames)),
    seats: played.map(({ name, player, ending, recording: { score } }) => ({
      ...totalsOf(player),
      name,
      score,
      ending,
    })),
  };
}

/** As each player had it in the last round. */
function handlingsOf({ rounds }: ReplayFile): ReplaySummary['handlings'] {
  return (rounds.at(-1) ?? []).slice(0, MOST_HANDLINGS).flatMap((part) => {
    const options = orRefusal(() => rawOptionsOf(gameOf(part)));
    if (options instanceof FormatError || !options.handling) return [];
    return { name: part.name, controls: controlsOf({ handling: options.handling }) };
  });
}

/** Parsing millions of brackets within brackets would take seconds, and most of a gigabyte. */
function checkDepth(text: string): void {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '[' || letter === '{') depth++;
    else if (letter === ']' || letter === '}') depth = Math.max(0, depth - 1);
    if (depth > MOST_DEPTH) throw damaged('JSON');
  }
}

/** A file is known by what it holds, whatever its name. Every round of a replay is played. */
export function openText(text: string): Opened {
  if (!/^\s*\{/.test(text)) throw new FormatError({ code: 'notTetrio' });
  checkDepth(text);
  const json = parseJson(text);
  if (isConfig(json)) return { kind: 'config', controls: controlsOf(json) };
  if (!isReplayFile(json)) throw new FormatError({ code: 'notTetrio' });
  const file = parseReplayFile(json);
  const { rounds, ...about } = file;
  return {
    ...about,
    kind: 'replay',
    rounds: file.refusal ? [] : rounds.map((_, round) => summaryOf(file, round)),
    handlings: handlingsOf(file),
  };
}

/** `round` and `seat` count from 0. */
export function gameIn(text: string, round: number, seat: number): ImportedGame {
  const seats = playRound(parseReplayFile(parseJson(text)), round);
  if (seat >= seats.length) throw new FormatError({ code: 'noSuchImport' });
  const transcript = transcriptOf(seats, seat);
  const names = seats.map(({ name }) => name);
  return { transcript, names, isRace: transcript.setup.end.kind === 'lines' };
}
