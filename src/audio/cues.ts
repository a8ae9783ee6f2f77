import type { Clear, GameEvent } from '../engine/events.ts';
import type { Outcome } from '../engine/well.ts';
import type { Note } from './synth.ts';

/** What is heard, and felt as a vibration of so many ms. */
export interface Cue {
  notes: readonly Note[];
  buzz?: number;
}

const OCTAVE = 5;

function arpeggio(degrees: number[], gap: number, delay = 0): Note[] {
  return degrees.map((degree, index) => [degree, 0.3, delay + index * gap, 0.7]);
}

/** Rises to `top`, then keeps climbing through the octave that ends there. */
const climb = (step: number, top: number) =>
  step <= top ? step : top - OCTAVE + 1 + ((step - top - 1) % OCTAVE);

export const READY: Cue = { notes: [[3, 0.2, 0, 0.6]] };
export const GO: Cue = { notes: arpeggio([5, 8], 0.06) };

const ENDINGS: Record<Outcome, Cue> = {
  finished: { notes: arpeggio([3, 5, 7, 8, 10, 12], 0.09, 0.25), buzz: 60 },
  lost: { notes: arpeggio([4, 2, 1, -1], 0.16, 0.1), buzz: 120 },
};

const PLAIN: Partial<Record<GameEvent['type'], Cue>> = {
  shift: { notes: [[5, 0.03, 0, 0.2]] },
  lower: { notes: [[2, 0.025, 0, 0.12]] },
  turn: { notes: [[8, 0.05, 0, 0.25]] },
  hold: {
    notes: [
      [7, 0.06, 0, 0.3],
      [4, 0.08, 0.05, 0.3],
    ],
  },
  drop: { notes: [[-5, 0.14]], buzz: 12 },
  lock: { notes: [[-2, 0.07, 0, 0.5]] },
  land: { notes: [[0, 0.06, 0, 0.3]] },
  burst: { notes: [[10, 0.04, 0, 0.25]] },
  rise: { notes: [[-4, 0.2]], buzz: 25 },
  preset: { notes: arpeggio([5, 8, 12], 0.05, 0.25) },
  level: { notes: arpeggio([8, 9, 10], 0.07, 0.25) },
  allClear: { notes: arpeggio([10, 12, 13, 15], 0.07, 0.2), buzz: 60 },
};

/** A note a row, starting higher as a combo grows, and one above them for a spin. */
function clearCue({ lines, spin, combo }: Clear): Cue {
  const root = 3 + climb(combo, 9);
  const degrees = Array.from({ length: lines }, (_, row) => root + row);
  if (spin !== 'none') degrees.push(root + OCTAVE);
  return { notes: arpeggio(degrees, 0.05), buzz: 10 + 10 * degrees.length };
}

/** The octave below keeps the high notes of a long chain warm. */
function linkCue(number: number): Cue {
  const degree = climb(number, 19) - 2;
  return {
    notes: [
      [degree, 0.45],
      [degree - OCTAVE, 0.45, 0, 0.4],
    ],
    buzz: Math.min(15 + 5 * number, 60),
  };
}

export function cueFor(event: GameEvent, outcome?: Outcome | null): Cue | undefined {
  if (event.type === 'clear') return clearCue(event.clear);
  if (event.type === 'link') return linkCue(event.link.number);
  return event.type === 'end' && outcome ? ENDINGS[outcome] : PLAIN[event.type];
}
