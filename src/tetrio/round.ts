// Plays a round, and holds it to what the file says that it came to. A round that has gone wrong
// looks plausible, so nothing else may be shown of one that differs.
import { rowsOf } from '../engine/field.ts';
import type { Kind } from '../engine/lines/piece.ts';
import { FormatError } from '../formats/problem.ts';
import { Player } from './player.ts';
import { parseRecording, resultsOf, type Recording, type Totals } from './recording.ts';
import { gameOf, type Part, type ReplayFile } from './replay-file.ts';
import { sequenceOf } from './sequence.ts';

/** Enough to play on from the last move with the pieces that would have come. */
const SPARE_PIECES = 70;

export interface PlayedSeat {
  name: string;
  recording: Recording;
  /** The file's word for how the game ended, such as `winner` or `topout`. */
  ending: string | null;
  sequence: Kind[];
  player: Player;
}

export const totalsOf = ({ well }: Player): Totals => ({
  pieces: well.pieces,
  lines: well.counts.lines,
  attack: well.attack,
});

function play({ options, events, frames, totals }: Recording, sequence: Kind[], date: number) {
  const player = new Player(options, sequence, date);
  // One piece too many settles it, and the sequence is not much longer.
  const goesOn = () => !player.stop && player.well.pieces <= totals.pieces;
  const playUntil = (frame: number) => {
    while (goesOn() && player.frame < frame) player.endFrame();
    return goesOn();
  };
  for (const event of events) {
    if (!playUntil(event.frame)) break;
    if ('key' in event) player.key(event);
    else player.receive(event);
  }
  playUntil(frames);
  return player;
}

function checkAgainst({ totals, field, options }: Recording, player: Player, name: string): void {
  const played = totalsOf(player);
  // Without garbage, what the file counts as attack reaches nobody.
  const compared = ['pieces', 'lines', ...(options.hasgarbage ? ['attack' as const] : [])] as const;
  for (const what of compared) {
    const [found, expected] = [played[what], totals[what]];
    if (found !== expected)
      throw new FormatError({ code: 'otherTotal', name, what, found, expected });
  }
  if (field && rowsOf(field).join() !== rowsOf(player.well.field).join())
    throw new FormatError({ code: 'otherField', name });
}

function playSeat(part: Part, date: number): PlayedSeat {
  const game = gameOf(part);
  const recording = parseRecording(game);
  const sequence = sequenceOf(recording.options, recording.totals.pieces + SPARE_PIECES);
  const player = play(recording, sequence, date);
  checkAgainst(recording, player, part.name);
  const ending = resultsOf(game).gameoverreason ?? null;
  return { name: part.name, recording, ending, sequence, player };
}

/** By seat. `round` counts from 0. Throws a FormatError that says why the round cannot be shown. */
export function playRound(file: ReplayFile, round: number): PlayedSeat[] {
  if (file.refusal) throw new FormatError(file.refusal);
  const parts = file.rounds.at(round);
  if (!parts) throw new FormatError({ code: 'noSuchImport' });
  if (file.isMatch && parts.length !== 2)
    throw new FormatError({ code: 'notDuel', count: parts.length });
  return parts.map((part) => playSeat(part, file.date ?? Infinity));
}
