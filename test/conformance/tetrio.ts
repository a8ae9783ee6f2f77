import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { FormatError } from '../../src/formats/problem.ts';
import { gameIn, openText, type RoundSummary } from '../../src/tetrio/open.ts';
import { defineRunner, expectSame, type Runner } from './runner.ts';

const Seat = v.object({
  player: v.string(),
  ...v.entriesFromList(['pieces', 'lines', 'attack'], v.number()),
  won: v.nullable(v.boolean()),
  end: v.string(),
});

const textAt = (path: string) => new TextDecoder().decode(readFileSync(path));

function roundsOf(text: string): RoundSummary[] {
  const opened = openText(text);
  if (opened.kind !== 'replay') throw new Error('it is no replay');
  if (opened.refusal) throw new FormatError(opened.refusal);
  return opened.rounds;
}

function seatsOf(round: RoundSummary) {
  if ('problem' in round) throw new FormatError(round.problem);
  return round.seats;
}

/** A case of expected.json, whose id is a replay's name. The totals are read from what the review is given. */
export const tetrio = defineRunner(
  v.object({ id: v.string(), rounds: v.array(v.array(Seat)) }),
  ({ id, rounds }, folder) => {
    const text = textAt(join(folder, id));
    const played = roundsOf(text).map((round, at) =>
      seatsOf(round).map(({ name, ending }, seat) => {
        const [{ players, match }] = gameIn(text, at, seat).transcript.ends;
        const { pieces, counts, attack } = players[seat];
        const won = match ? match.wins[seat] === 1 : null;
        return { player: name, pieces, lines: counts.lines, attack, won, end: ending };
      }),
    );
    const byName = (seats: { player: string }[]) =>
      seats.toSorted((a, b) => a.player.localeCompare(b.player));
    expectSame('rounds', played.map(byName), rounds.map(byName));
  },
);

/** The rounds of a replay, played, as cases for `agreeingRound`. */
export const roundsIn = (path: string) =>
  roundsOf(textAt(path)).map((round, at) => ({ ...round, id: `round ${at + 1}` }));

export const agreeingRound: Runner = (round) => void seatsOf(round as RoundSummary);
